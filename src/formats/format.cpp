#include "formats/format.h"

#include <QFileInfo>
#include <QHash>

namespace elbowroom {

std::optional<Format> formatNamedBy(const QString& path) {
    static const QHash<QString, std::optional<Format>> formats{
        {"elbow", Format::Elbow}, {"drawio", Format::Drawio},   {"xml", Format::Drawio},
        {"mmd", Format::Mermaid}, {"mermaid", Format::Mermaid}, {"md", Format::Markdown},
        {"svg", Format::Svg},     {"png", Format::Png},         {"pdf", Format::Pdf}};
    return formats.value(QFileInfo(path).suffix().toLower());
}

} // namespace elbowroom
