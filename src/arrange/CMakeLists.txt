elbowroom_library(arrange LINKS elbowroom_layered elbowroom_layout PRECOMPILE <QHash> <QSet> <algorithm> <cmath>)
