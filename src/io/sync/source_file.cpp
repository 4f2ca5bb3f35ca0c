#include "io/sync/source_file.h"

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/mermaid/page_text.h"

#include <QDir>
#include <QFileInfo>

namespace elbowroom {
namespace {

QByteArrayList chartsToDigest(const Loaded& loaded) {
    QByteArrayList charts;
    for (qsizetype page = 0; page < loaded.diagram.pages.size(); ++page)
        charts.append(originOf(loaded, page).simplified().toUtf8() + '\0');
    return charts;
}

} // namespace

bool isChartText(std::optional<Format> format) {
    return format == Format::Mermaid || format == Format::Markdown;
}

bool isSourceFormat(std::optional<Format> format) {
    return isChartText(format) || format == Format::Dot || format == Format::Csv || format == Format::Tsv;
}

QString originOf(const Loaded& source, qsizetype page) {
    const Page& said = source.diagram.pages[page];
    if (isChartText(source.format))
        return said.mermaid;
    return isSourceFormat(source.format) ? QString::fromUtf8(writeElbow({.pages = {said}})) : QString();
}

bool isSourceName(const QString& path) {
    return isSourceFormat(formatNamedBy(path));
}

Loaded readSource(const QByteArray& bytes, const Task& task) {
    Loaded loaded = readDiagram(bytes, task);
    if (!loaded.unreadBlocks.isEmpty())
        throw FileError(loaded.unreadBlocks.constFirst());
    loaded.warnings.removeIf([&](const QString& warning) { return loaded.skippedBlocks.contains(warning); });
    return loaded;
}

QString chartsDigest(const Loaded& loaded) {
    QStringList keys;
    for (const QByteArray& chart : chartsToDigest(loaded))
        keys.append(contentKey(chart));
    return keys.join(u' ');
}

QList<bool> chartsAlreadyRead(const Loaded& loaded, const QString& digest) {
    const QByteArrayList charts = chartsToDigest(loaded);
    const bool all = digest == contentKey(charts.join()); // Release 0.1 stored one key for the whole file.
    QStringList keys = digest.split(u' ');
    QList<bool> read;
    for (const QByteArray& chart : charts)
        read.append(isSourceFormat(loaded.format) && (all || keys.removeOne(contentKey(chart))));
    return read;
}

Source sourceAt(const QString& path, const Loaded& loaded) {
    if (!isSourceFormat(loaded.format) || !isSourceName(path))
        return {};
    return {.path = QDir::cleanPath(QDir::current().absoluteFilePath(path)), .digest = chartsDigest(loaded)};
}

void locateSource(Loaded& loaded, const QString& path) {
    Source& source = loaded.diagram.source;
    if (isSourceFormat(loaded.format)) {
        source = sourceAt(path, loaded);
        for (qsizetype page = 0; page < loaded.diagram.pages.size(); ++page)
            loaded.diagram.pages[page].origin = originOf(loaded, page);
    } else if (!source.path.isEmpty()) {
        source.path = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(source.path));
    }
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
