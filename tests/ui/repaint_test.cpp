#include "ui/canvas/overlays.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QAction>
#include <QApplication>
#include <QScreen>

#include <random>

namespace elbowroom {

/// The canvas repaints only what changes, and must end up showing what a whole repaint would.
class RepaintTest : public QObject {
    Q_OBJECT

    static Page tangle() {
        const QList<Style> looks{{},
                                 {.rounded = true, .jumps = true},
                                 {.curved = true},
                                 {.bandWidth = 8},
                                 {.strokeWidth = 4, .shadow = true}};
        Page page;
        for (int i = 0; i < 9; ++i) {
            page.shapes.append(pages::box(QString::number(i), QRect(i % 3 * 250, i / 3 * 230, 120, 60)));
            page.connectors.append(pages::link(QString::number(i), QString::number(i),
                                               QString::number((i + 4) % 9), i % 2 == 0 ? "yes" : ""));
            page.connectors.last().style = looks[i % looks.size()];
        }
        return page;
    }

    static QImage onScreen(const User& user) {
        QApplication::processEvents();
        QApplication::processEvents();
        const QWidget& view = *user.canvas.viewport();
        const QRect area(view.mapTo(&user.window, QPoint()), view.size());
        return user.window.screen()->grabWindow(user.window.winId()).copy(area).toImage();
    }

    /// Smoothing differs a little with where a line is clipped.
    static int pixelsThatDiffer(const QImage& one, const QImage& other) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x)
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 24 ? 1 : 0;
        return count;
    }

private slots:
    void aDragLeavesNoTrace_data() {
        QTest::addColumn<double>("zoom");
        QTest::addColumn<bool>("overlays");
        QTest::newRow("plain") << 1.0 << false;
        QTest::newRow("overlays") << 1.0 << true;
        QTest::newRow("overlays, from afar") << 0.6 << true;
    }

    void aDragLeavesNoTrace() {
        QFETCH(const double, zoom);
        QFETCH(const bool, overlays);
        User user(tangle().shapes, tangle().connectors);
        user.canvas.setZoom(zoom);
        for (const Overlay overlay : Overlays::all)
            user.canvas.overlays().toggle(overlay)->setChecked(overlays);
        std::mt19937 random(1);
        user.press(user.shape("4").box.center());
        const QImage start = onScreen(user);
        for (int step = 0; step < 12; ++step) {
            user.moveTo(QPoint(static_cast<int>(random() % 600), static_cast<int>(random() % 500)));
            onScreen(user);
        }
        const QImage patched = onScreen(user);
        user.canvas.resetCachedContent();
        QVERIFY(pixelsThatDiffer(patched, start) > 500);
        QCOMPARE(pixelsThatDiffer(patched, onScreen(user)), 0);
        user.release();
    }

    void noChangeOfViewOrPageLeavesAnOldPicture() {
        User user(tangle().shapes, tangle().connectors);
        Document& document = user.document;
        const QList<std::function<void()>> changes{
            [&] {
                user.canvas.panBy({37, -21});
            },
            [&] { user.canvas.setZoom(0.8); },
            [&] { user.canvas.setGridVisible(false); },
            [&] { user.add(Qt::CTRL | Qt::Key_Return, "new"); },
            [&] {
                document.edit("Paint", [&] {
                    document.changePage([](Page& page) { page.background = Colour{0x203040}; });
                });
            },
            [&] { user.key(Qt::CTRL | Qt::Key_Z); },
            [&] { user.key(Qt::CTRL | Qt::Key_T); }};
        for (const auto& change : changes) {
            const QImage before = onScreen(user);
            change();
            const QImage patched = onScreen(user);
            user.canvas.resetCachedContent();
            QVERIFY(patched != before);
            QCOMPARE(pixelsThatDiffer(patched, onScreen(user)), 0);
        }
    }
};

const SuiteEntry<RepaintTest> repaintSuite;

} // namespace elbowroom

#include "repaint_test.moc"
