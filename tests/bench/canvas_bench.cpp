// Times whole frames of a drag in the real window: from the mouse event until every route is final and
// the window has painted. It also times how long common commands block the window.
// Usage: canvas_bench [SHAPES...], or canvas_bench commands for those alone.
// It paints offscreen unless QT_QPA_PLATFORM names a platform.

#include "bench/timing.h"
#include "editor/edits/house_style.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "model/table.h"
#include "support/pages.h"
#include "support/private_home.h"
#include "support/scenes.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/overlays.h"
#include "ui/file_menu.h"
#include "ui/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numbers>
#include <random>
#include <sys/resource.h>

namespace elbowroom {
namespace {

constexpr int mostShapesDragged = 20'000; ///< A larger page is only opened.
constexpr int dragsPerView = 10;
constexpr int framesPerDrag = 60;
constexpr double dragRadius = 250; ///< On the page, so that a drag passes over the shape's neighbours.

/// The router's benchmark scene, with labels, and with every fifth shape a decision with labelled branches.
Page flowchart(int count) {
    const scenes::Scene scene = scenes::flow(count);
    const auto isDecision = [](const std::string& id) { return id.ends_with('0') || id.ends_with('5'); };
    Page page{.flow = Flow::Down, .trunks = true};
    for (const auto& [id, shape] : scene.shapes) {
        const QString name = QString::fromStdString(id);
        const QRectF box(shape.box.x, shape.box.y, shape.box.width, shape.box.height);
        page.shapes.append(
            pages::box(name, box, isDecision(id) ? Kind::Decision : Kind::Process, "Step " + name.mid(1)));
    }
    for (const auto& [id, link] : scene.connectors)
        page.connectors.append(
            pages::link(QString::fromStdString(id), QString::fromStdString(*link.from.shape),
                        QString::fromStdString(*link.to.shape), isDecision(*link.from.shape) ? "yes" : ""));
    return page;
}

/// The same scene as an entity diagram, with every connector from one row to another.
Page entities(int count) {
    Page page = flowchart(count);
    page.trunks = false;
    for (Shape& table : page.shapes) {
        table.kind = Kind::Table;
        for (const char* row : {"id", "owner", "parent"})
            table.rows.append({.id = row, .cells = {row, "int"}});
        table.box.moveTopLeft(1.5 * table.box.topLeft());
        table.box.setHeight(naturalTableHeight(table));
    }
    for (qsizetype index = 0; index < page.connectors.size(); ++index) {
        page.connectors[index].from.row = "id";
        page.connectors[index].to.row = index % 2 == 0 ? "owner" : "parent";
    }
    return page;
}

/// Times frames, leaving out those that painted nothing because snapping held the shape still.
class Frames : public QObject {
public:
    explicit Frames(MainWindow& window) : window_(window) {
        window.canvas().viewport()->installEventFilter(this);
    }

    template <typename Action>
    void time(const Action& action) {
        painted_ = false;
        const double milliseconds = bench::millisecondsOf([&] {
            action();
            finishFrame(window_);
        });
        if (painted_)
            times_.push_back(milliseconds);
    }

    /// The scene collects its changes in one turn of the event loop, and the view paints in the next.
    static void finishFrame(MainWindow& window) {
        window.workspace().layout.settle();
        QApplication::processEvents();
        QApplication::processEvents();
    }

    void print(int shapes, const char* what) {
        std::ranges::sort(times_);
        const auto at = [&](double share) { return times_.at(std::lround(share * (times_.size() - 1))); };
        std::printf("%7d  %-30s %7zu %8.1f %8.1f %8.1f\n", shapes, what, times_.size(), at(0.5), at(0.95),
                    at(1));
        std::fflush(stdout);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted_ |= event->type() == QEvent::Paint;
        return false;
    }

private:
    MainWindow& window_;
    bool painted_ = false;
    std::vector<double> times_;
};

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF onPage) {
    const QPointF local = canvas.viewportTransform().map(onPage);
    QMouseEvent event(type, local, canvas.viewport()->mapToGlobal(local),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(canvas.viewport(), &event);
}

/// Drags the shape round a circle and back. False if the press took hold of something else.
bool dragAround(MainWindow& window, const Shape& shape, Frames& frames) {
    Canvas& canvas = window.canvas();
    Document& document = window.workspace().document;
    const QPointF start = shape.box.center();
    sendMouse(canvas, QEvent::MouseButtonPress, start);
    const bool held = document.selection() == Selection::ofShape(shape.id);
    bool moved = false;
    for (int frame = 1; held && frame <= framesPerDrag; ++frame) {
        const double angle = 2 * std::numbers::pi * frame / framesPerDrag;
        const QPointF to = start + dragRadius * QPointF(std::sin(angle), 1 - std::cos(angle));
        frames.time([&] { sendMouse(canvas, QEvent::MouseMove, to); });
        moved |= document.shape(shape.id)->box != shape.box;
    }
    sendMouse(canvas, QEvent::MouseButtonRelease, start);
    document.select({});
    Frames::finishFrame(window);
    return moved;
}

bool measureDrags(MainWindow& window, const Page& page, bool fitted) {
    Frames frames(window);
    std::mt19937 random(2);
    // Far out, a shape is a few pixels across, and a press may take hold of a line beside it instead.
    int drags = 0;
    for (int attempt = 0; drags < dragsPerView && attempt < 10 * dragsPerView; ++attempt) {
        const Shape& shape = page.shapes.at(static_cast<qsizetype>(random() % page.shapes.size()));
        if (fitted) {
            window.canvas().fit();
        } else {
            window.canvas().setZoom(1);
            window.canvas().centreOn(shape.box.center() + QPointF(0, dragRadius));
        }
        Frames::finishFrame(window);
        drags += dragAround(window, shape, frames) ? 1 : 0;
    }
    if (drags < dragsPerView) {
        std::fprintf(stderr, "The drags did not move their shapes.\n");
        return false;
    }
    const QByteArray what = QByteArray(fitted ? "drag, zoomed to fit" : "drag at 100%") +
                            (window.canvas().overlays().isAnyOn() ? ", overlays" : "");
    frames.print(static_cast<int>(page.shapes.size()), what.constData());
    return true;
}

/// The worst case, as when zooming: nothing of the last frame can be kept.
void measureRepaints(MainWindow& window, int shapes, const char* what) {
    Frames frames(window);
    for (int frame = 0; frame < framesPerDrag; ++frame)
        frames.time([&] { window.canvas().resetCachedContent(); });
    frames.print(shapes, what);
}

bool measureTables() {
    const Page page = entities(200);
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    window.workspace().document.reset({.pages = {page}});
    std::printf("Tables with connectors on their rows:\n");
    return measureDrags(window, page, false) && measureDrags(window, page, true);
}

/// The longest time for which the event loop cannot run, from the command until the routes are final and
/// the panels have caught up.
double longestBlock(MainWindow& window, const std::function<void()>& command) {
    constexpr int quietMs = 300;
    QElapsedTimer sinceBeat;
    QElapsedTimer sinceWork;
    qint64 longest = 0;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    });
    heartbeat.start(1);
    sinceBeat.start();
    command();
    for (sinceWork.start(); !sinceWork.hasExpired(quietMs);) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!window.workspace().layout.isSettled())
            sinceWork.start();
    }
    return static_cast<double>(std::max(longest, sinceBeat.nsecsElapsed())) / 1e6;
}

using NamedCommands = QList<std::pair<const char*, std::function<void()>>>;

/// They follow one another, and leave the window as they found it.
NamedCommands commonCommands(MainWindow& window, const QString& file) {
    const auto action = [&](const char* name) {
        return [found = window.findChild<QAction*>(name)] { found->trigger(); };
    };
    const auto panel = [&](const char* name) {
        return [dock = window.findChild<QDockWidget*>(name)] {
            dock->show();
            dock->raise();
        };
    };
    const auto find = [&] {
        window.findChild<QAction*>("find")->trigger();
        QKeyEvent key(QEvent::KeyPress, Qt::Key_S, {}, "s");
        QApplication::sendEvent(window.focusWidget(), &key);
    };
    const auto hidePanels = [&] {
        for (const char* name : {"text", "problems"})
            window.findChild<QDockWidget*>(name)->hide();
        window.workspace().document.setModified(false);
    };
    return {{"open", [&window, file] { window.files().file().open(file); }},
            {"select all", action("select-all")},
            {"change the kind", action("next-kind")},
            {"undo that", action("undo")},
            {"larger text", action("text-larger")},
            {"undo that", action("undo")},
            {"theme", [&] { applyTheme(window.workspace().document, &diagramThemes().front()); }},
            {"undo that", action("undo")},
            {"same size", action("same-size")},
            {"undo that", action("undo")},
            {"group", action("group")},
            {"undo that", action("undo")},
            {"send to back", action("to-back")},
            {"copy", action("copy")},
            {"delete", action("delete")},
            {"undo that", action("undo")},
            {"paste", action("paste")},
            {"undo that", action("undo")},
            {"find", find},
            {"show Layers", panel("layers")},
            {"show Routing", panel("routing")},
            {"show Properties", panel("properties")},
            {"show Problems", panel("problems")},
            {"show Text", panel("text")},
            {"hide both", hidePanels}};
}

void measureCommands() {
    constexpr int shapes = 2'000;
    const QTemporaryDir folder;
    const QString file = folder.filePath("chart.elbow");
    writeFile(file, writeElbow({.pages = {flowchart(shapes)}}));
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    const NamedCommands commands = commonCommands(window, file);
    QList<double> least(commands.size(), HUGE_VAL);
    for (int run = 0; run < 3; ++run)
        for (qsizetype index = 0; index < commands.size(); ++index)
            least[index] = std::min(least[index], longestBlock(window, commands[index].second));
    std::printf("The longest block of the window in ms, at the best of three runs:\n");
    for (qsizetype index = 0; index < commands.size(); ++index)
        std::printf("%7d  %-30s %7.0f\n", shapes, commands[index].first, least[index]);
}

bool measure(int shapes) {
    const Page page = flowchart(shapes); // The document shares its lists until the first edit.
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    const double blocked =
        bench::millisecondsOf([&] { window.workspace().document.reset({.pages = {page}}); });
    const double routing = bench::millisecondsOf([&] { Frames::finishFrame(window); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%7d  shown after %.0f ms, routed after %.0f ms, at most %ld MB so far\n", shapes, blocked,
                blocked + routing, usage.ru_maxrss / 1024);
    if (shapes > mostShapesDragged)
        return true;
    for (const bool fitted : {false, true}) {
        if (!measureDrags(window, page, fitted))
            return false;
        measureRepaints(window, shapes, fitted ? "repaint, zoomed to fit" : "repaint at 100%");
    }
    for (const Overlay overlay : Overlays::all)
        window.canvas().overlays().toggle(overlay)->setChecked(true);
    return measureDrags(window, page, false) && measureDrags(window, page, true);
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    const elbowroom::PrivateHome home;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList given = QApplication::arguments().mid(1);
    if (given == QStringList("commands")) {
        elbowroom::measureCommands();
        return 0;
    }
    std::printf("%7s  %-30s %7s %8s %8s %8s\n", "shapes", "", "frames", "median", "95th", "most ms");
    // The largest first, so that its peak of memory owes nothing to the others.
    for (const QString& size : given.isEmpty() ? QStringList{"80000", "1000", "10000"} : given) {
        if (size.toInt() < 1) {
            std::fprintf(stderr, "Usage: canvas_bench [SHAPES... | commands]\n");
            return 2;
        }
        if (!elbowroom::measure(size.toInt()))
            return 1;
    }
    if (!elbowroom::measureTables())
        return 1;
    elbowroom::measureCommands();
}
