// Times whole frames of a drag in the real window: from the mouse event until every route is final and
// the window has painted. Usage: canvas_bench [SHAPES...]
// It paints offscreen unless QT_QPA_PLATFORM names a platform.

#include "model/look.h"
#include "support/pages.h"
#include "ui/canvas/canvas.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numbers>
#include <random>

namespace elbowroom {
namespace {

constexpr int dragsPerView = 10;
constexpr int framesPerDrag = 60;
constexpr double dragRadius = 250; ///< On the page, so that a drag passes over the shape's neighbours.

/// Rows of steps and labelled decisions, mostly linked downward, with some branches and loops back.
Page flowchart(int count) {
    const int columns = static_cast<int>(std::sqrt(count));
    std::mt19937 random(1);
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    constexpr std::array kinds{Kind::Process, Kind::Process, Kind::Process, Kind::Rounded, Kind::Decision};
    Page page;
    for (int index = 0; index < count; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        const Kind kind = kinds.at(between(0, kinds.size() - 1));
        QRectF box({}, defaultSize(kind));
        box.moveCenter({column * 220.0, row * 160.0});
        page.shapes.append(
            pages::box(QString::number(index), box, kind, QStringLiteral("Step %1").arg(index)));
        const auto linkTo = [&](int down, int across, const QString& label) {
            const int target = (row + down) * columns + std::clamp(column + across, 0, columns - 1);
            if (target >= 0 && target < count)
                page.connectors.append(pages::link(QString::number(page.connectors.size()),
                                                   QString::number(index), QString::number(target), label));
        };
        linkTo(1, between(0, 3) == 0 ? between(-1, 1) : 0, kind == Kind::Decision ? "yes" : "");
        if (const int across = between(-2, 2); kind == Kind::Decision)
            linkTo(between(1, 2), across, "no");
        else if (between(0, 7) == 0)
            linkTo(-between(1, 5), across, {});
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
        QElapsedTimer timer;
        timer.start();
        action();
        finishFrame(window_);
        if (painted_)
            times_.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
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
        std::printf("%7d  %-22s %7zu %8.1f %8.1f %8.1f\n", shapes, what, times_.size(), at(0.5), at(0.95),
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
    for (int drag = 0; drag < dragsPerView; ++drag) {
        const Shape& shape = page.shapes.at(static_cast<qsizetype>(random() % page.shapes.size()));
        if (fitted) {
            window.canvas().fit();
        } else {
            window.canvas().setZoom(1);
            window.canvas().centreOn(shape.box.center() + QPointF(0, dragRadius));
        }
        Frames::finishFrame(window);
        if (!dragAround(window, shape, frames)) {
            std::fprintf(stderr, "The drag did not move shape %s.\n", qPrintable(shape.id));
            return false;
        }
    }
    frames.print(static_cast<int>(page.shapes.size()), fitted ? "drag, zoomed to fit" : "drag at 100%");
    return true;
}

/// The worst case, as when zooming: nothing of the last frame can be kept.
void measureRepaints(MainWindow& window, int shapes, const char* what) {
    Frames frames(window);
    for (int frame = 0; frame < framesPerDrag; ++frame)
        frames.time([&] { window.canvas().viewport()->update(); });
    frames.print(shapes, what);
}

bool measure(int shapes) {
    const Page page = flowchart(shapes);
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    window.workspace().document.reset({.pages = {page}});
    Frames::finishFrame(window);
    for (const bool fitted : {false, true}) {
        if (!measureDrags(window, page, fitted))
            return false;
        measureRepaints(window, shapes, fitted ? "repaint, zoomed to fit" : "repaint at 100%");
    }
    return true;
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    const QTemporaryDir home; // Keeps the user's settings out of it, and recovery files out of theirs.
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList given = QApplication::arguments().mid(1);
    std::printf("%7s  %-22s %7s %8s %8s %8s\n", "shapes", "", "frames", "median", "95th", "most ms");
    for (const QString& size : given.isEmpty() ? QStringList{"1000", "10000"} : given) {
        if (size.toInt() < 1) {
            std::fprintf(stderr, "Usage: canvas_bench [SHAPES...]\n");
            return 2;
        }
        if (!elbowroom::measure(size.toInt()))
            return 1;
    }
    return 0;
}
