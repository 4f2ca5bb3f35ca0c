// The exports that take account of the file that they will replace.

#include "io/export.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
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

/// Throws FileError unless the file that a diagram came from can be replaced with nothing lost.
void checkReplaceable(Format format, const Diagram& diagram, const ExportOptions& options) {
    const auto refusal = [](const QString& loss) {
        return FileError(
            FileText::tr("it is also the input, and writing over it would lose %1; choose another name")
                .arg(loss));
    };
    if (!entryOf(format).lossless)
        throw refusal(FileText::tr("whatever in it is not read as part of the diagram"));
    if (options.content.only || (options.page && diagram.pages.size() > 1))
        throw refusal(FileText::tr("the rest of the diagram"));
    if (!options.embed && entryOf(format).showsOnePage)
        throw refusal(FileText::tr("the editable diagram"));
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

} // namespace

Exported exportFor(const QString& path, Format format, const Diagram& diagram, const ExportOptions& options,
                   const Task& task) try {
    const Diagram stored = withSourceForFile(diagram, path);
    if (std::ranges::none_of(options.inputs, [&](const QString& input) { return isSameFile(input, path); }))
        return exportAs(format, stored, options, task);
    const OldFile old(path);
    checkReplaceable(old.loaded.format, stored, options);
    // Its picture may show shapes that ours cannot.
    const bool drawnByDrawio =
        old.loaded.format == Format::DrawioSvg || old.loaded.format == Format::DrawioPng;
    if (drawnByDrawio && old.loaded.diagram == stored && options.scale == 1 && !options.transparent &&
        !options.dark)
        return {old.bytes};
    return exportOver(old, stored, options, task);
} catch (const FileError& error) {
    throw error.inFile(path);
}

Exported exportForSave(const QString& path, Format format, const Diagram& diagram, const Task& task) {
    const Diagram stored = withSourceForFile(diagram, path);
    const std::optional<OldFile> old = oldFileIn(format, path);
    if (!old)
        return exportAs(format, stored, {}, task);
    if (entryOf(format).showsOnePage && old->loaded.diagram == stored)
        return {old->bytes};
    return exportOver(*old, stored, optionsLike(*old), task);
}

QStringList exportDiagram(const QString& path, const Diagram& diagram, const ExportOptions& options,
                          const Task& task) {
    const auto format = formatNamedBy(path);
    if (!format)
        throw FileError(FileText::tr("the extension names no format that can be written"), 0, path);
    const Exported exported = exportFor(path, *format, diagram, options, task);
    writeFile(path, exported.bytes);
    return exported.warnings;
}

} // namespace elbowroom
