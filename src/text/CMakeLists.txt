elbowroom_library(text LINKS elbowroom_model Qt6::Gui PRECOMPILE <QFont> <QHash> <QRectF> <QString>)
