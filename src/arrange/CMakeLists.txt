elbowroom_library(arrange LINKS elbowroom_layout PRECOMPILE <QHash> <QSet> <algorithm> <cmath>)
