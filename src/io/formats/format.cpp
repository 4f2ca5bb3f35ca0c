#include "io/formats/format.h"

#include "io/formats/dot/dot.h"
#include "io/formats/drawio/drawio_reader.h"
#include "io/formats/drawio/drawio_writer.h"
#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/embedded.h"
#include "io/formats/load.h"
#include "io/formats/mermaid/mermaid_reader.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/sheet/sheet.h"
#include "io/formats/visio/visio.h"
#include "io/formats/write_context.h"
#include "model/as_drawn.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

Loaded readEmbedded(const QByteArray& bytes, ReadContext& context) try {
    Content content(bytes, context);
    return {content.startsWith('{') ? readElbow(content.text(), context)
                                    : readDrawio(content.xml(), context)};
} catch (const FileError& error) {
    throw FileError(FileText::tr("in the embedded diagram: %1").arg(error.message()));
}

Loaded readPng(Content& in, ReadContext& context) {
    return readEmbedded(diagramInPng(in.bytes(), context), context);
}

Loaded readSvg(Content& in, ReadContext& context) {
    return readEmbedded(diagramInSvg(in.xml()), context);
}

QByteArray elbowToEmbed(const WriteContext& out) {
    return out.embeds() ? writeElbow(out.diagram()) : QByteArray();
}

QByteArray writeDrawioFile(WriteContext& out) {
    return writeDrawio(out.drawnPages(), out.diagram().drawioSource, out.diagram().routing);
}

QByteArray drawioToEmbed(WriteContext& out) {
    return out.embeds() ? writeDrawioFile(out) : QByteArray();
}

/// For a format that knows only nodes and edges, the first page with all that is merely drawn made explicit.
Page firstPageAsGraph(const WriteContext& out) {
    return withEndsOnShapes(readAsDrawn(out.diagram().pages.first()).page);
}

bool maybeSheet(Content& in) {
    return !in.startsWith('<') && !startsLikeMermaid(in.text());
}

/// Binary formats come first, and Markdown next, because it may start like JSON or XML.
const std::array formatTable = std::to_array<FormatEntry>({
    {.format = Format::DrawioPng,
     .name = QT_TRANSLATE_NOOP("FileText", "draw.io diagram as a PNG image"),
     .extensions = {"drawio.png"},
     .lossless = true,
     .showsOnePage = true,
     .recognises = [](Content& in) { return isDrawioPng(in.bytes()); },
     .read = readPng,
     .write = [](WriteContext& out) { return pngWithDrawio(out.png({}), drawioToEmbed(out)); }},
    {.format = Format::Png,
     .name = QT_TRANSLATE_NOOP("FileText", "PNG image"),
     .extensions = {"png"},
     .lossless = true,
     .showsOnePage = true,
     .recognises = [](Content& in) { return isPng(in.bytes()); },
     .read = readPng,
     .write = [](WriteContext& out) { return out.png(elbowToEmbed(out)); }},
    {.format = Format::Pdf,
     .name = QT_TRANSLATE_NOOP("FileText", "PDF document"),
     .extensions = {"pdf"},
     .recognises = [](Content& in) { return in.bytes().startsWith("%PDF"); },
     .write = [](WriteContext& out) { return out.pdf(); }},
    {.format = Format::Visio,
     .name = QT_TRANSLATE_NOOP("FileText", "Visio drawing"),
     .extensions = {"vsdx"},
     .recognises = [](Content& in) { return isVisio(in.bytes()); },
     .read = [](Content& in, ReadContext& context) { return Loaded{readVisio(in.bytes(), context)}; },
     .write = exportVisio},
    {.format = Format::Dot,
     .name = QT_TRANSLATE_NOOP("FileText", "Graphviz graph"),
     .extensions = {"dot", "gv"},
     .showsOnePage = true,
     .recognises = [](Content& in) { return isDot(in.text()); },
     .read = [](Content& in, ReadContext& context) { return readDot(in.text(), context); },
     .write = [](WriteContext& out) { return writeDot(firstPageAsGraph(out)); }},
    {.format = Format::Markdown,
     .name = QT_TRANSLATE_NOOP("FileText", "Markdown with Mermaid"),
     .extensions = {"md"},
     .recognises = [](Content& in) { return hasMermaidBlock(in.text()); },
     .read = [](Content& in, ReadContext& context) { return readMarkdown(in.text(), context); },
     .write = exportMarkdown},
    {.format = Format::Elbow,
     .name = QT_TRANSLATE_NOOP("FileText", "Elbowroom diagram"),
     .extensions = {"elbow"},
     .lossless = true,
     .recognises = [](Content& in) { return in.startsWith('{'); },
     .read = [](Content& in, ReadContext& context) { return Loaded{readElbow(in.text(), context)}; },
     .write = [](WriteContext& out) { return writeElbow(out.diagram()); }},
    {.format = Format::Tsv,
     .name = QT_TRANSLATE_NOOP("FileText", "Spreadsheet with tabs"),
     .extensions = {"tsv"},
     .showsOnePage = true,
     .recognises = [](Content& in) { return maybeSheet(in) && delimiterOfSheet(in.text()) == '\t'; },
     .read = [](Content& in, ReadContext& context) { return readSheet(in.text(), context); },
     .write = [](WriteContext& out) { return writeSheet(firstPageAsGraph(out), '\t'); }},
    {.format = Format::Csv,
     .name = QT_TRANSLATE_NOOP("FileText", "CSV spreadsheet"),
     .extensions = {"csv"},
     .showsOnePage = true,
     .recognises =
         [](Content& in) {
             return maybeSheet(in) && (delimiterOfSheet(in.text()) || looksLikeRows(in.text()));
         },
     .read = [](Content& in, ReadContext& context) { return readSheet(in.text(), context); },
     .write = [](WriteContext& out) { return writeSheet(firstPageAsGraph(out), ','); }},
    {.format = Format::Mermaid,
     .name = QT_TRANSLATE_NOOP("FileText", "Mermaid diagram"),
     .extensions = {"mmd", "mermaid"},
     .showsOnePage = true,
     .recognises = [](Content& in) { return !in.startsWith('<'); },
     .read = [](Content& in, ReadContext& context) { return readMermaid(in.text(), context); },
     .write = exportMermaid},
    {.format = Format::DrawioSvg,
     .name = QT_TRANSLATE_NOOP("FileText", "draw.io diagram as an SVG drawing"),
     .extensions = {"drawio.svg"},
     .lossless = true,
     .showsOnePage = true,
     .recognises = [](Content& in) { return isDrawioSvg(in.xml()); },
     .read = readSvg,
     .write = [](WriteContext& out) { return svgWithDrawio(out.svg({}), drawioToEmbed(out)); }},
    {.format = Format::Svg,
     .name = QT_TRANSLATE_NOOP("FileText", "SVG drawing"),
     .extensions = {"svg"},
     .lossless = true,
     .showsOnePage = true,
     .recognises = [](Content& in) { return in.xml().name() == u"svg"; },
     .read = readSvg,
     .write = [](WriteContext& out) { return out.svg(elbowToEmbed(out)); }},
    {.format = Format::Drawio,
     .name = QT_TRANSLATE_NOOP("FileText", "draw.io diagram"),
     .extensions = {"drawio", "xml"},
     .lossless = true,
     .recognises = [](Content& in) { return in.startsWith('<'); },
     .read = [](Content& in, ReadContext& context) { return Loaded{readDrawio(in.xml(), context)}; },
     .write = writeDrawioFile},
});

} // namespace

std::span<const FormatEntry> allFormats() {
    return formatTable;
}

const FormatEntry& entryOf(Format format) {
    return *std::ranges::find(formatTable, format, &FormatEntry::format);
}

QString formatTitle(Format format) {
    return FileText::tr(entryOf(format).name);
}

std::optional<Format> formatNamedBy(const QString& path) {
    std::optional<Format> named;
    qsizetype longest = 0;
    for (const FormatEntry& entry : formatTable) {
        for (const QString& extension : entry.extensions) {
            if (extension.size() > longest && path.endsWith(u'.' + extension, Qt::CaseInsensitive)) {
                named = entry.format;
                longest = extension.size();
            }
        }
    }
    return named;
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    const auto format = formatNamedBy(path);
    const qsizetype dots = format ? entryOf(*format).extensions.first().count(u'.') + 1 : 0;
    return format ? file.fileName().section(u'.', 0, -1 - dots) : file.completeBaseName();
}

} // namespace elbowroom
