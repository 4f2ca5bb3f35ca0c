elbowroom_library(editor LINKS elbowroom_model Qt6::Gui PRECOMPILE <QtCore/QObject> <QtCore/QHash> <QtCore/QSet> <QtCore/QRectF>)
set_target_properties(elbowroom_editor PROPERTIES AUTOMOC ON)
