#include "io/formats/load.h"

#include "io/formats/dot/dot.h"
#include "io/formats/file_io.h"
#include "io/formats/file_roles.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "io/formats/text_encoding.h"
#include "model/lanes.h"

#include <QRegularExpression>

#include <algorithm>

namespace elbowroom {
namespace {

/// The name of a format that we do not read, by how its files start. Null for any other content.
const char* foreignFormatOf(const QByteArray& bytes) {
    static const std::array<std::pair<const char*, QRegularExpression>, 8> formats{{
        {"BPMN", QRegularExpression(R"(<(\w+:)?definitions\s[^>]*BPMN)")},
        {"Visio 2003 XML (.vdx)", QRegularExpression(R"(<VisioDocument\b)")},
        {"GraphML", QRegularExpression(R"(<graphml\b)")},
        {"PlantUML", QRegularExpression(R"((?m)^\W*@start(uml|mindmap|wbs|gantt)\b)")},
        {"Excalidraw", QRegularExpression(R"("type"\s*:\s*"excalidraw)")},
        {"Excel", QRegularExpression(R"((?s)\APK.*xl/(workbook|worksheets|_rels))")},
        {"OpenDocument", QRegularExpression(R"((?s)\APK.{28}mimetypeapplication/vnd\.oasis)")},
        {"D2", QRegularExpression(R"(\A(?=(?s:.*)\s<?->\s)(\s|#.*)*+[\w."]++(:|[\w ."]*+(<?->|:)))")},
    }};
    constexpr qsizetype enough = 8'000;
    const QString start = QString::fromLatin1(bytes.left(enough));
    const auto found =
        std::ranges::find_if(formats, [&](const auto& format) { return start.contains(format.second); });
    return found == formats.end() ? nullptr : found->first;
}

} // namespace

Loaded readDiagram(const QByteArray& bytes, const Task& task) try {
    ReadContext context(task);
    checkSize(bytes.size());
    Content content(bytes, context);
    // Some entry takes any text, and a recogniser throws at what is not text.
    const FormatEntry& entry = *std::ranges::find_if(
        allFormats(), [&](const FormatEntry& candidate) { return candidate.recognises(content); });
    if (!entry.read)
        throw FileError(FileText::tr("a %1 can be written but not opened").arg(formatTitle(entry.format)));
    Loaded loaded = entry.read(content, context);
    loaded.format = entry.format;
    repair(loaded.diagram, context);
    if (loaded.unplaced.isEmpty())
        loaded.unplaced = takeUnplaced(loaded.diagram);
    if (loaded.unplaced.isEmpty()) // The boxes of shapes without a place say nothing.
        recogniseLanes(loaded.diagram);
    unmarkPlainContainers(loaded.diagram);
    loaded.warnings = context.warnings();
    loaded.summary = context.summary();
    return loaded;
} catch (const FileError&) {
    const char* name = foreignFormatOf(bytes);
    if (!name)
        throw;
    throw FileError(
        FileText::tr("this is a file of %1, which cannot be read; save it as draw.io, .vsdx, DOT or CSV")
            .arg(name));
}

bool holdsDiagram(const QString& path) try {
    readDiagram(readFile(path));
    return true;
} catch (const FileError&) {
    return false;
}

QByteArray withoutCodeFence(const QByteArray& utf8) {
    const QByteArrayView whole = QByteArrayView(utf8).trimmed();
    if (!whole.startsWith("```") || !whole.endsWith("\n```") || whole.count("```") != 2)
        return utf8;
    const qsizetype firstBreak = whole.indexOf('\n');
    static const QByteArrayList languages{"", "text", "csv", "tsv", "dot", "gv", "graphviz", "json"};
    const bool known = languages.contains(whole.sliced(3, firstBreak - 3).trimmed().toByteArray().toLower());
    return known ? whole.sliced(firstBreak).chopped(3).toByteArray() : utf8;
}

const QByteArray& Content::text() {
    if (!text_)
        text_ = withoutCodeFence(asUtf8(withDotCharsetApplied(bytes_), context_));
    if (QByteArrayView(*text_).trimmed().isEmpty())
        throw FileError(FileText::tr("the file is empty"));
    return *text_;
}

bool Content::startsWith(char character) {
    return QByteArrayView(text()).trimmed().startsWith(character);
}

XmlInput& Content::xml() {
    return xml_ ? *xml_ : xml_.emplace(text());
}

} // namespace elbowroom
