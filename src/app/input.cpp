#include "app/input.h"

#include "app/command.h"
#include "app/console.h"
#include "exchange/open.h"
#include "model/names.h"

#include <QGuiApplication>

namespace elbowroom {

void startHeadlessGui() {
    if (QCoreApplication::instance())
        return;
    // The desktop's own plugins would look for a display, and a result must not depend on the screen.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "XDG_CURRENT_DESKTOP", "QT_SCALE_FACTOR", "QT_FONT_DPI"})
        qunsetenv(name);
    static int count = 1;
    static std::string name = "elbowroom";
    static char* words = name.data();
    // While it starts, Qt warns of the parts of a desktop session that it misses.
    const auto usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                printError(text);
        });
    new QGuiApplication(count, &words); // main() deletes it.
    qInstallMessageHandler(usual);
}

Diagram openInput(const QString& path) {
    Loaded loaded = loadDiagram(path);
    if (!loaded.unplaced.isEmpty()) {
        startHeadlessGui();
        placeUnplaced(loaded);
    }
    printWarnings(path, loaded.warnings);
    if (!loaded.summary.isEmpty())
        printWarnings(path, {loaded.summary});
    return std::move(loaded.diagram);
}

QCommandLineOption pageOption(const QString& description) {
    return {"page", description, "N"};
}

std::optional<qsizetype> chosenPage(const QCommandLineParser& arguments, const Diagram& diagram) {
    if (!arguments.isSet("page"))
        return std::nullopt;
    const qsizetype number = arguments.value("page").toInt();
    if (number < 1 || number > diagram.pages.size()) {
        throw UsageError(QStringLiteral("%1 has no page %2; its pages count from 1 to %3.")
                             .arg(arguments.positionalArguments().constFirst(),
                                  cited(arguments.value("page")), QString::number(diagram.pages.size())));
    }
    return number - 1;
}

QList<QCommandLineOption> routingOptions() {
    return {pageOption("The page to route, counted from 1. Default: 1."),
            {"search", "The search to use. Default: the one that the file names.", "sparse|grid"}};
}

RoutingInput openRoutingInput(const QCommandLineParser& arguments) {
    const auto search = named<routing::Search>(arguments.value("search").toStdString());
    if (arguments.isSet("search") && !search)
        throw UsageError(
            QStringLiteral("--search takes sparse or grid, not %1.").arg(cited(arguments.value("search"))));
    Diagram diagram = openInput(arguments.positionalArguments().constFirst());
    diagram.routing.search = search.value_or(diagram.routing.search);
    return {diagram.pages.takeAt(chosenPage(arguments, diagram).value_or(0)), diagram.routing};
}

} // namespace elbowroom
