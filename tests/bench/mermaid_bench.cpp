// Times keystrokes in the Text pane, from the key until every route is final and the window has painted,
// and the opening of Markdown files with many charts.
// It paints offscreen unless QT_QPA_PLATFORM names a platform.

#include "bench/timing.h"
#include "io/open.h"
#include "ui/canvas/canvas.h"
#include "ui/main_window.h"
#include "ui/text_pane/mermaid_editor.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QTemporaryDir>

#include <cstdio>
#include <vector>

namespace elbowroom {
namespace {

/// Steps in a row. Every fifth is a decision whose other branch skips ahead.
QByteArray chartOfSteps(int count) {
    QString text = "flowchart TD\n";
    for (int step = 0; step < count; ++step) {
        const bool decides = step % 5 == 2 && step + 3 < count;
        text += QString(decides ? "    n%1{Step %1}" : "    n%1[Step %1]").arg(step);
        text += step + 1 < count ? QString(" --> n%1\n").arg(step + 1) : "\n";
        if (decides)
            text += QString("    n%1 -->|no| n%2\n").arg(step).arg(step + 3);
    }
    return text.toUtf8();
}

void finishFrame(MainWindow& window) {
    window.workspace().layout.settle();
    QApplication::processEvents();
    QApplication::processEvents();
}

void timeTyping(int shapes, const char* what, const QString& anchor, const QString& keys) {
    MainWindow window;
    window.resize(1360, 880);
    window.workspace().document.reset(openDiagram(Input{chartOfSteps(shapes)}).diagram);
    window.show();
    window.findChild<QDockWidget*>("text")->show();
    MermaidEditor& editor = *window.findChild<MermaidEditor*>();
    editor.reveal(editor.text().indexOf(anchor) + anchor.size());
    finishFrame(window);

    std::vector<double> times;
    for (const QChar key : keys) {
        QKeyEvent press(QEvent::KeyPress, key.toUpper().unicode(), {}, key);
        times.push_back(bench::millisecondsOf([&] {
            QApplication::sendEvent(&editor, &press);
            finishFrame(window);
        }));
    }
    std::ranges::sort(times);
    std::printf("%7d  %-22s %5zu %8.1f %8.1f\n", shapes, what, times.size(), times[times.size() / 2],
                times.back());
}

double millisecondsToOpen(int charts) {
    const QByteArray markdown =
        ("Some *prose*.\n\n```mermaid\n" + chartOfSteps(6) + "```\n\n").repeated(charts);
    return bench::bestMilliseconds([&] { openDiagram(Input{markdown}); });
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    using namespace elbowroom;
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    std::printf(" shapes  typing                  keys   median  slowest (ms)\n");
    timeTyping(200, "a longer label", "[Step 100", " is to check the parcel's address");
    timeTyping(200, "a new branch", "--> n101", "; n100 --> complaints_department");
    timeTyping(200, "a step put between", "[Step 100] --> ", "inspection --> ");

    const double few = millisecondsToOpen(300);
    const double many = millisecondsToOpen(3'000);
    std::printf("\nMarkdown: 300 charts in %.0f ms, 3,000 in %.0f ms, %.1f times as long\n", few, many,
                many / few);
}
