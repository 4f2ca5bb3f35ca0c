#include "cli/input.h"

#include "cli/console.h"

#include <QGuiApplication>

#include <clocale>
#include <numeric>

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
    std::setlocale(LC_MESSAGES, "C"); // Qt has chosen the user's, but programs read what the commands say.
}

Input inputAt(const QString& path) {
    return path == u"-" ? Input::standard() : Input::file(path);
}

QString inputName(const QString& path) {
    return path == u"-" ? QStringLiteral("standard input") : path;
}

Loaded loadInput(const QCommandLineParser& arguments, const QString& path,
                 Loaded (*read)(const QByteArray&, const Task&)) try {
    Loaded loaded = read(inputAt(path).bytes, {});
    warn(arguments, inputName(path), loaded.warningsAndSummary());
    return loaded;
} catch (const FileError& error) {
    throw error.inFile(inputName(path));
}

Diagram openInput(const QCommandLineParser& arguments, const QString& path) {
    const Loaded loaded = openDiagram(inputAt(path), {.beforeMeasuring = startHeadlessGui});
    warn(arguments, inputName(path), loaded.warningsAndSummary());
    return loaded.diagram;
}

void refuseValue(const QCommandLineParser& arguments, const QString& option, const QString& allowed) {
    throw UsageError(
        QStringLiteral("--%1 takes %2, not %3.").arg(option, allowed, quoted(arguments.value(option))));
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
                             .arg(inputName(arguments.positionalArguments().constFirst()),
                                  quoted(arguments.value("page")), QString::number(diagram.pages.size())));
    }
    return number - 1;
}

QList<qsizetype> chosenPages(const QCommandLineParser& arguments, const Diagram& diagram) {
    if (const auto page = chosenPage(arguments, diagram))
        return {*page};
    QList<qsizetype> pages(diagram.pages.size());
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

} // namespace elbowroom
