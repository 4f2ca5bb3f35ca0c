#include "cli/console.h"

#include "cli/command.h"
#include "io/formats/file_error.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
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

namespace {

bool hasWaylandPlugin() {
    QStringList folders = qEnvironmentVariable("QT_QPA_PLATFORM_PLUGIN_PATH").split(u':', Qt::SkipEmptyParts);
    for (const QString& path : QCoreApplication::libraryPaths())
        folders.append(path + "/platforms");
    return std::ranges::any_of(
        folders, [](const QDir& folder) { return !folder.entryList({"libqwayland*"}).isEmpty(); });
}

} // namespace

void chooseDisplay(const QCommandLineParser& arguments) {
    QString platform =
        arguments.isSet("platform") ? arguments.value("platform") : qEnvironmentVariable("QT_QPA_PLATFORM");
    if (platform.isEmpty() && !arguments.isSet("display") && qEnvironmentVariableIsEmpty("DISPLAY")) {
        if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
            throw UsageError("The editor needs a display, and there is none. The commands need none.");
        platform = "wayland";
        qputenv("QT_QPA_PLATFORM", "wayland"); // Qt 6.4 goes by the session's type instead.
    }
    if (platform == u"wayland" && !hasWaylandPlugin())
        throw std::runtime_error(
            "On Wayland the editor needs Qt's plugin for it. Install the package qt6-wayland.");
}

} // namespace elbowroom
