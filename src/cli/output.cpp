#include "cli/output.h"

#include "cli/console.h"
#include "cli/input.h"
#include "io/formats/file_io.h"
#include "io/formats/save.h"

#include <QFileInfo>

#include <algorithm>

namespace elbowroom {
namespace {

QStringList writableExtensions() {
    QStringList extensions;
    for (const FormatEntry& entry : allFormats())
        extensions.append(entry.extensions.first());
    extensions.sort();
    return extensions;
}

Format formatOfPath(const QString& path, std::optional<Format> usual = {}) {
    if (const auto format = formatNamedBy(path); format || usual)
        return format ? *format : *usual;
    throw UsageError((path == u"-" ? QStringLiteral("Standard output needs --to, with one of ")
                                   : path + ": the extension names no format. Use one of ") +
                     writableExtensions().join(", ") + u'.');
}

} // namespace

QCommandLineOption toOption() {
    return {"to", "The format to write. Default: the one that OUT's extension names.",
            writableExtensions().join(u'|')};
}

std::optional<Format> formatOption(const QCommandLineParser& arguments) {
    const auto format = formatNamedBy(u'.' + arguments.value("to"));
    if (arguments.isSet("to") && !format)
        refuseValue(arguments, "to", "one of " + writableExtensions().join(", "));
    return format;
}

Output::Output(const QCommandLineParser& arguments, Format format, QString path)
    : arguments_(arguments), format_(format), path_(std::move(path)) {
    // A shell pattern that matches two files makes the second one OUT.
    if (const auto named = formatNamedBy(path_); named && named != format && QFileInfo::exists(path_)) {
        throw UsageError(
            QStringLiteral("%1 exists, and its name says that it is a %2, not a %3. To convert several "
                           "files, give a folder as OUT.")
                .arg(path_, formatTitle(*named), formatTitle(format)));
    }
}

Output::Output(const QCommandLineParser& arguments, const QString& path, std::optional<Format> usual)
    : Output(arguments, arguments.isSet("to") ? formatOption(arguments).value() : formatOfPath(path, usual),
             path) {}

Output Output::beside(const QCommandLineParser& arguments, const QString& option) {
    const QString path = arguments.value(option);
    if (path == u"-")
        refuseValue(arguments, option, "a file");
    for (const QString& input : arguments.positionalArguments())
        if (isSameFile(input, path))
            throw UsageError(QStringLiteral("--%1 would overwrite the input %2.").arg(option, input));
    return {arguments, formatOfPath(path), path};
}

QString Output::name() const {
    return path_ == u"-" ? QStringLiteral("standard output") : path_;
}

PendingFile Output::prepare(const Diagram& diagram, ExportOptions options) const try {
    if (path_ != u"-") {
        options.inputs = arguments_.positionalArguments();
        if (options.inputs.size() > 1 && options.inputs.last() == path_)
            options.inputs.removeLast();
        std::ranges::replace(options.inputs, QStringLiteral("-"), QStringLiteral("/dev/stdin"));
    }
    // An input is replaced in the format that it has, whatever its name says.
    const auto isTarget = [this](const QString& input) { return isSameFile(input, path_); };
    if (format_ != Format::Elbow || std::ranges::any_of(options.inputs, isTarget))
        startHeadlessGui();
    Exported exported = exportFor(path_, format_, diagram, options);
    QStringList warnings;
    for (const Warning& warning : std::as_const(exported.warnings))
        warnings.append(QStringLiteral("%1 [%2]").arg(warning.text, nameOf(warning.kind)));
    warn(arguments_, name(), warnings);
    return {path_, std::move(exported.bytes)};
} catch (const FileError& error) {
    throw error.inFile(name());
}

void Output::write(const Diagram& diagram, const ExportOptions& options) const {
    const PendingFile file = prepare(diagram, options);
    if (path_ == u"-")
        printResult(file.bytes);
    else
        replaceFile(path_, file.bytes);
}

} // namespace elbowroom
