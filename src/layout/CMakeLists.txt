elbowroom_library(layout LINKS elbowroom_text Qt6::Gui Threads::Threads
                  PRECOMPILE <QHash> <QObject> <QPolygonF> <QSet> <QString> <QFont>)
set_target_properties(elbowroom_layout PROPERTIES AUTOMOC ON)
