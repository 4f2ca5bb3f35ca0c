// Times loading, saving and importing at two sizes.

#include "bench/timing.h"
#include "io/formats/drawio/drawio_writer.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/save.h"
#include "io/open.h"
#include "support/pages.h"

#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <random>

namespace elbowroom {
namespace {

using bench::bestMilliseconds;

/// A branching chart with as many connectors as shapes, less one. One connector in four has a label.
Diagram chartOf(int shapes) {
    std::mt19937 random(1);
    Page page{.name = "Page 1"};
    for (int i = 0; i < shapes; ++i) {
        const QString id = u's' + QString::number(i);
        const QPoint corner(i % 300 * 200, i / 300 * 140);
        page.shapes.append(pages::box(id, {corner, QSizeF(120, 60)},
                                      i % 5 == 0 ? Kind::Decision : Kind::Process,
                                      "Step " + QString::number(i)));
        if (i > 0) {
            const QString from = page.shapes[i - 1 - static_cast<int>(random() % std::min(i, 8))].id;
            page.connectors.append(pages::link(u'c' + QString::number(i), from, id, i % 4 == 0 ? "yes" : ""));
        }
    }
    return {.pages = {page}};
}

QByteArray drawioOf(const Page& page) {
    DrawnPage drawn{page};
    for (const Connector& connector : page.connectors)
        drawn.connectors.insert(connector.id, {{{0, 0}, {0, 50}, {50, 50}, {50, 100}}, connector.labels});
    return writeDrawio({drawn});
}

/// The kernel's figure for this process, in MB.
double peakMegabytes() {
    const QString status = readFile("/proc/self/status");
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// Runs in a process of its own, so that the peak memory is the task's. Prints milliseconds and MB.
void runTask(const QString& task, const QString& file) {
    double milliseconds = 0;
    if (task == u"save") {
        Diagram diagram = readDiagram(readFile(file)).diagram;
        milliseconds = bestMilliseconds([&] {
            diagram.pages[0].name += u'*'; // So that there is a previous version to keep.
            saveBytes(file, writeElbow(diagram));
        });
    } else {
        milliseconds = bestMilliseconds(
            [&] { task == u"open" ? openDiagram(Input::file(file)) : readDiagram(readFile(file)); });
    }
    std::printf("%f %f", milliseconds, peakMegabytes());
}

std::pair<double, double> measured(const QString& task, const QString& file) {
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {task, file});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s", process.readAllStandardError().constData());
    const QByteArrayList figures = process.readAllStandardOutput().split(' ');
    return {figures.value(0).toDouble(), figures.value(1).toDouble()};
}

void reportFiles() {
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    for (const auto& [name, shapes] : {std::pair("small", 10'000), {"large", 100'000}}) {
        const Diagram diagram = chartOf(shapes);
        writeFile(folder.filePath(name) + ".elbow", writeElbow(diagram));
        writeFile(folder.filePath(name) + ".drawio", drawioOf(diagram.pages[0]));
        writeFile(folder.filePath(name) + ".mmd", writeMermaid(diagram.pages[0]));
    }
    std::printf("Best of 3; peak memory of the whole process.\n\n"
                "| Task | 10,000 shapes | 100,000 shapes | Growth in time |\n|---|---|---|---|\n");
    const std::initializer_list<std::array<const char*, 3>> rows{
        {"Load .elbow", "load", ".elbow"},
        {"Save .elbow, keeping the previous version", "save", ".elbow"},
        {"Import draw.io", "load", ".drawio"},
        {"Import Mermaid, sized and laid out", "open", ".mmd"}};
    for (const auto& [title, task, extension] : rows) {
        const auto [smallTime, smallMemory] = measured(task, folder.filePath("small") + extension);
        const auto [largeTime, largeMemory] = measured(task, folder.filePath("large") + extension);
        std::printf("| %s | %.0f ms, %.0f MB | %.0f ms, %.0f MB | %.1f times |\n", title, smallTime,
                    smallMemory, largeTime, largeMemory, largeTime / smallTime);
    }
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 3) {
        elbowroom::runTask(words[1], words[2]);
    } else {
        elbowroom::reportFiles();
    }
}
