#include "cli/console.h"

#include "io/formats/file_error.h"

#include <cerrno>
#include <cstdio>

namespace elbowroom {

void printResult(const QByteArray& text) {
    const auto size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw FileError(qt_error_string(errno), 0, "standard output");
}

void printError(const QString& message) {
    std::fprintf(stderr, "elbowroom: %s\n", qUtf8Printable(message));
}

void warn(const QCommandLineParser& arguments, const QString& path, const QStringList& warnings) {
    for (const QString& warning : warnings)
        printError(path + ": warning: " + warning);
    if (!warnings.isEmpty() && arguments.isSet("strict"))
        throw FileError("--strict allows no warning", 0, path);
}

} // namespace elbowroom
