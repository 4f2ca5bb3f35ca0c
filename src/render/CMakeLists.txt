elbowroom_library(render LINKS elbowroom_layout Qt6::Gui Qt6::Svg
                  PRECOMPILE <QHash> <QPainter> <QPainterPath> <QCoreApplication>)
