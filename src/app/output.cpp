#include "app/output.h"

#include "app/console.h"
#include "app/input.h"
#include "formats/file_io.h"

namespace elbowroom {
namespace {

const QString writableExtensions = "elbow|drawio|mmd|md|svg|png|pdf";

Format chosenFormat(const QCommandLineParser& arguments, const QString& path) {
    const QString extensions = QString(writableExtensions).replace(u'|', ", ");
    if (arguments.isSet("to")) {
        if (const auto format = formatNamedBy("out." + arguments.value("to")))
            return *format;
        refuseValue(arguments, "to", "one of " + extensions);
    }
    if (const auto format = formatNamedBy(path))
        return *format;
    throw UsageError(
        path == u"-"
            ? QStringLiteral("Standard output needs --to and one of %1.").arg(extensions)
            : QStringLiteral("%1: the extension names no format. Use one of %2.").arg(path, extensions));
}

} // namespace

QCommandLineOption toOption() {
    return {"to", "The format to write. Default: the one that OUT's extension names.", writableExtensions};
}

Output::Output(const QCommandLineParser& arguments, const QString& path)
    : arguments_(arguments), path_(path), format_(chosenFormat(arguments, path)) {}

void Output::write(const Diagram& diagram, const ExportOptions& options) const {
    const QString name = path_ == u"-" ? QStringLiteral("standard output") : path_;
    if (format_ != Format::Elbow)
        startHeadlessGui();
    Exported exported;
    try {
        exported = exportAs(format_, diagram, options);
    } catch (const FileError& error) {
        throw error.inFile(name);
    }
    warn(arguments_, name, exported.warnings);
    if (path_ == u"-")
        printResult(exported.bytes);
    else
        writeFile(path_, exported.bytes);
}

} // namespace elbowroom
