elbowroom_library(review LINKS elbowroom_formats elbowroom_render
                  PRECOMPILE <QCoreApplication> <QHash> <QRectF> <QSet> <algorithm>)
