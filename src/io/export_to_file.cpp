// The exports that take account of the file that they will replace.

#include "io/as_shown.h"
#include "io/export.h"
#include "io/formats/embedded.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/formats/losses.h"
#include "io/sync/markdown_update.h"
#include "io/sync/source_file.h"

#include <QFileInfo>
#include <QImage>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

struct OldFile {
    /// Throws FileError.
    explicit OldFile(const QString& path) : bytes(readFile(path)), loaded(readDiagram(bytes)) {}

    QByteArray bytes;
    Loaded loaded;
};

std::optional<OldFile> oldFileIn(Format format, const QString& path) try {
    if (format == Format::Elbow || !QFileInfo(path).isFile())
        return std::nullopt;
    const OldFile old(path);
    return old.loaded.format == format ? std::optional(old) : std::nullopt;
} catch (const FileError&) {
    return std::nullopt; // There is nothing in it to follow.
}

QString retouching() {
    return FileText::tr("what was changed in the picture by another program");
}

/// Whether all of the file is in its diagram. A page keeps its Mermaid text whole. Another text must come out
/// the same when it is written again.
bool holdsOnlyItsDiagram(const OldFile& old) {
    const FormatEntry& entry = entryOf(old.loaded.format);
    if (entry.lossless || entry.format == Format::Mermaid)
        return true;
    return entry.format != Format::Markdown &&
           exportAs(entry.format, old.loaded.diagram).bytes.simplified() == old.bytes.simplified();
}

/// Throws FileError unless the file that a diagram came from can be replaced with nothing lost.
void checkReplaceable(const OldFile& old, const Diagram& diagram, const ExportOptions& options) {
    const auto refusal = [](const QString& loss) {
        return FileError(
            FileText::tr("it is also the input, and writing over it would lose %1; choose another name")
                .arg(loss));
    };
    const FormatEntry& entry = entryOf(old.loaded.format);
    const bool isImage = entry.isEditablePicture();
    if (!holdsOnlyItsDiagram(old))
        throw refusal(FileText::tr("whatever in it is not read as part of the diagram"));
    if (options.content.only || (options.page && diagram.pages.size() > 1))
        throw refusal(FileText::tr("the rest of the diagram"));
    if (isImage && !options.embed)
        throw refusal(FileText::tr("the editable diagram"));
    if (isImage && wasRetouched(old.bytes))
        throw refusal(retouching());
}

/// What a picture of the diagram does not carry by default.
QStringList unseenPartsOf(const Diagram& diagram, Format format) {
    const Page shown = pageAsShown(diagram.pages.first(), Interactive(format == Format::Svg));
    QStringList parts;
    for (const Loss& loss : findLosses(diagram, {{.routing = diagram.routing, .pages = {shown}}}))
        parts.append(loss.what);
    return parts;
}

ExportOptions optionsLike(const OldFile& old) {
    const QImage image = QImage::fromData(old.bytes, "PNG");
    if (image.isNull())
        return {};
    // In quarters, since other programs leave other margins.
    const Diagram& diagram = old.loaded.diagram;
    const double scale =
        std::round(4 * image.width() / Picture(diagram.pages.first(), diagram.routing).size().width()) / 4;
    return {.scale = std::abs(scale - 1) < 0.3 ? 1 : std::max(scale, 0.25),
            .transparent = qAlpha(image.pixel(0, 0)) == 0};
}

Exported exportOver(const OldFile& old, const Diagram& diagram, const ExportOptions& options,
                    const Task& task) {
    Exported exported = exportAs(old.loaded.format, diagram, options, task);
    if (old.loaded.format == Format::Drawio && old.bytes.contains("\r\n"))
        exported.bytes.replace("\r\n", "\n").replace("\n", "\r\n");
    return exported;
}

Exported exportIntoMarkdown(const QByteArray& markdown, const Diagram& diagram, const ExportOptions& options,
                            const Task& task) {
    const Diagram part = chosenPart(diagram, options, task);
    Exported exported = exportAs(Format::Markdown, part, {}, task);
    QStringList warnings;
    exported.bytes = updatedMarkdown(markdown, part.pages, warnings);
    for (const QString& warning : std::as_const(warnings))
        exported.warnings.append({Warning::Kind::Loss, warning});
    return exported;
}

} // namespace

Exported exportFor(const QString& path, Format format, const Diagram& diagram, const ExportOptions& options,
                   const Task& task) try {
    const auto isInput = [&](const QString& file) {
        return std::ranges::any_of(options.inputs,
                                   [&](const QString& input) { return isSameFile(input, file); });
    };
    Diagram stored = withSourceForFile(diagram, path);
    const bool keepsSource = format == Format::Elbow || isPlainPicture(format);
    if (!keepsSource && isInput(diagram.source.path)) // Converting a text is not losing the link to it.
        stored.source = {};
    if (format == Format::Markdown && QFileInfo(path).isFile())
        return exportIntoMarkdown(readFile(path), stored, options, task);
    if (!isInput(path))
        return exportAs(format, stored, options, task);

    const OldFile old(path);
    checkReplaceable(old, stored, options);
    // Its picture may show shapes that ours cannot.
    const bool drawnByDrawio =
        old.loaded.format == Format::DrawioSvg || old.loaded.format == Format::DrawioPng;
    if (drawnByDrawio && old.loaded.diagram == stored && options.scale == 1 && !options.transparent &&
        !options.dark)
        return {old.bytes};
    ExportOptions keepingAll = options;
    keepingAll.embedding = Embedding::Diagram;
    return exportOver(old, stored, keepingAll, task);
} catch (const FileError& error) {
    throw error.inFile(path);
}

Exported exportForSave(const QString& path, Format format, const Diagram& diagram, const Task& task) {
    const Diagram stored = withSourceForFile(diagram, path);
    const std::optional<OldFile> old = oldFileIn(format, path);
    const bool isImage = entryOf(format).showsOnePage;
    if (old && isImage && old->loaded.diagram == stored)
        return {old->bytes};

    ExportOptions options = old ? optionsLike(*old) : ExportOptions();
    if (old && isPlainPicture(format) && !unseenPartsOf(old->loaded.diagram, format).isEmpty())
        options.embedding = Embedding::Diagram;
    Exported exported =
        old ? exportOver(*old, stored, options, task) : exportAs(format, stored, options, task);
    if (isPlainPicture(format) && options.embedding == Embedding::Shown)
        exported.losses += unseenPartsOf(stored, format);
    if (old && isImage && wasRetouched(old->bytes))
        exported.losses.append(retouching());
    return exported;
}

} // namespace elbowroom
