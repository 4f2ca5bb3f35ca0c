elbowroom_library(editor LINKS elbowroom_arrange
                  PRECOMPILE <QCoreApplication> <QHash> <QPolygonF> <QSet> <algorithm> <cmath> <variant>)
set_target_properties(elbowroom_editor PROPERTIES AUTOMOC ON)
