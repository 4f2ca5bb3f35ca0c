elbowroom_library(editor LINKS elbowroom_layout
                  PRECOMPILE <QCoreApplication> <QHash> <QPolygonF> <QSet> <algorithm> <cmath> <variant>)
set_target_properties(elbowroom_editor PROPERTIES AUTOMOC ON)
