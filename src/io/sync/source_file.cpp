#include "io/sync/source_file.h"

#include "io/formats/mermaid/page_text.h"

#include <QDir>
#include <QFileInfo>

namespace elbowroom {
namespace {

bool isText(std::optional<Format> format) {
    return format == Format::Mermaid || format == Format::Markdown;
}

} // namespace

bool isSourceName(const QString& path) {
    return isText(formatNamedBy(path));
}

Source sourceAt(const QString& path, const Loaded& loaded) {
    if (!isText(loaded.format) || !isSourceName(path))
        return {};
    QByteArray charts;
    for (const Page& page : loaded.diagram.pages)
        charts += page.mermaid.simplified().toUtf8() + '\0';
    return {.path = QDir::cleanPath(QDir::current().absoluteFilePath(path)), .digest = contentKey(charts)};
}

void locateSource(Loaded& loaded, const QString& path) {
    Source& source = loaded.diagram.source;
    if (isText(loaded.format))
        source = sourceAt(path, loaded);
    else if (!source.path.isEmpty())
        source.path = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(source.path));
}

Diagram withSourceForFile(Diagram diagram, const QString& path) {
    for (Page& page : diagram.pages)
        page.mermaid = mermaidToKeep(page);
    if (path == u"-")
        diagram.source = {};
    else if (!diagram.source.path.isEmpty())
        diagram.source.path = QFileInfo(path).absoluteDir().relativeFilePath(diagram.source.path);
    return diagram;
}

} // namespace elbowroom
