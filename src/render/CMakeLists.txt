elbowroom_library(render LINKS elbowroom_layout elbowroom_task Qt6::Gui Qt6::Svg
                  PRECOMPILE <QHash> <QPainter> <QPainterPath> <QCoreApplication>)
