#include "exchange/export.h"

#include "formats/elbow/elbow_writer.h"
#include "formats/file_io.h"

namespace elbowroom {

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options,
                  const routing::Progress&) {
    if (format != Format::Elbow)
        throw FileError(FileText::tr("this format cannot be written"));
    Diagram chosen = diagram;
    if (options.page)
        chosen.pages = {diagram.pages.at(*options.page)};
    return {.bytes = writeElbow(chosen)};
}

QStringList exportDiagram(const QString& path, const Diagram& diagram, const ExportOptions& options,
                          const routing::Progress& progress) try {
    const auto format = formatNamedBy(path);
    if (!format)
        throw FileError(FileText::tr("the extension names no format that can be written"));
    const Exported exported = exportAs(*format, diagram, options, progress);
    writeFile(path, exported.bytes);
    return exported.warnings;
} catch (const FileError& error) {
    throw error.inFile(path);
}

} // namespace elbowroom
