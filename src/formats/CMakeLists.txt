elbowroom_library(formats LINKS elbowroom_model elbowroom_task PRECOMPILE <QCoreApplication> <QHash> <QList> <QRectF>
                  <QRegularExpression> <QSet> <QString> <QXmlStreamReader> <algorithm> <functional>)
# Qt Gui only for its table of colour names.
target_link_libraries(elbowroom_formats PRIVATE Qt6::Gui nlohmann_json::nlohmann_json ZLIB::ZLIB
                      PkgConfig::Cmark PkgConfig::Gumbo PkgConfig::Yaml PkgConfig::Zip)
