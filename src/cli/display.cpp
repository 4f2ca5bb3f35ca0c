#include "cli/display.h"

#include "cli/command.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace elbowroom {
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
