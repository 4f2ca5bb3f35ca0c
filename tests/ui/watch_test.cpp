#include "base/polyline.h"
#include "scene/labels/label_anchor.h"
#include "ui/canvas/overlays.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QHelpEvent>
#include <QLabel>
#include <QSlider>
#include <QToolTip>

namespace elbowroom {

class WatchTest : public QObject {
    Q_OBJECT

    /// One connector round a wall, selected and watched.
    struct Watcher : User {
        explicit Watcher(routing::Search search, RouteStyle style = RouteStyle::Orthogonal) {
            Page page{.shapes = {pages::box("a", {0, 0, 120, 60}), pages::box("b", {500, 260, 120, 60}),
                                 pages::box("wall", {240, -20, 100, 360})},
                      .connectors = {pages::link("k", "a", "b")}};
            page.connectors[0].route = style;
            document.edit("Draw", [&] {
                document.setPages({page}, 0);
                document.setRouting({.search = search});
            });
            workspace.layout.settle();
            click(pointAt(route("k"), {.along = 0.5}));
            key(Qt::CTRL | Qt::Key_5);
            QApplication::processEvents();
        }

        void push(const QString& name) { click(placeOf(control(name))); }
        [[nodiscard]] QString explanation() const {
            return window.findChild<QLabel*>("search-explanation")->text();
        }
        [[nodiscard]] QImage picture() const { return canvas.viewport()->grab().toImage(); }

        SearchWatch& watch = canvas.overlays().watch();
    };

private slots:
    void recordsNothingWhileItIsOff() {
        Watcher user(routing::Search::Sparse);
        QVERIFY(user.workspace.layout.recording() && user.watch.playback().frameCount() > 2);
        user.push("Stop watching");
        QVERIFY(!user.workspace.layout.recording());
        QCOMPARE(user.watch.playback().frameCount(), 0);
        QCOMPARE(user.steps(), 1);
    }

    void stepsPlaysPausesAndScrubs() {
        Watcher user(routing::Search::Grid);
        const QImage start = user.picture();
        user.push("Step forward");
        QCOMPARE(user.watch.frame(), 1);
        QVERIFY(user.explanation().contains("least f = g + h") && user.picture() != start);
        user.push("Step back");
        QCOMPARE(user.picture(), start);

        user.push("Play or pause");
        QTRY_VERIFY(user.watch.frame() > 2);
        user.push("Play or pause");
        QVERIFY(!user.watch.isPlaying());
        user.push("Next stage");
        QVERIFY(user.explanation().startsWith("The goal has the least f"));

        user.push("Previous stage");
        const auto& slider = user.control<QSlider>("Step of the search");
        const QPointF halfway(slider.width() / 2.0 - 4, 0);
        user.drag(user.placeOf(slider) - halfway, user.placeOf(slider) + halfway);
        const auto last = std::get<RevisionMoment>(*user.watch.moment());
        QCOMPARE(toQt(last.revision->path), user.route("k"));
    }

    void aNodeTellsItsCostsOnHover() {
        Watcher user(routing::Search::Grid);
        user.push("Step forward");
        const routing::SearchNode start = *std::get<SearchMoment>(*user.watch.moment()).current();
        const QPoint place = user.canvas.mapFromScene(toQt(start.point));
        QHelpEvent hover(QEvent::ToolTip, place, user.canvas.viewport()->mapToGlobal(place));
        QApplication::sendEvent(user.canvas.viewport(), &hover);
        QVERIFY2(QToolTip::text().contains(QStringLiteral("Closed: g = 0, h = %1, f = %1").arg(start.h)),
                 qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void saysWhyThePathChanges_data() {
        QTest::addColumn<bool>("direct");
        QTest::addColumn<QString>("why");
        QTest::newRow("straightener") << false << "lies in line with its neighbours";
        QTest::newRow("smoother") << true << "a later point is in sight";
    }

    void saysWhyThePathChanges() {
        QFETCH(const bool, direct);
        QFETCH(const QString, why);
        Watcher user(routing::Search::Grid, direct ? RouteStyle::Direct : RouteStyle::Orthogonal);
        QString story;
        for (int stage = 0; stage < 20; ++stage) {
            user.push("Next stage");
            story += user.explanation();
        }
        QVERIFY2(story.contains(why), qPrintable(story));
    }

    void followsADraggedShape() {
        Watcher user(routing::Search::Sparse);
        user.watch.seek(user.watch.playback().frameCount());
        const QPolygonF before = user.route("k");
        user.stopWaitingForRoutes();
        user.drag({290, 160}, {290, 360});
        user.workspace.layout.settle();
        QVERIFY(user.route("k") != before);
        QCOMPARE(toQt(std::get<RevisionMoment>(*user.watch.moment()).revision->path), user.route("k"));
    }

    void hidesTheRouteUntilItGetsThere() {
        Watcher user(routing::Search::Grid);
        QVERIFY(user.workspace.route("k")->concealed);
        user.watch.seek(user.watch.playback().frameCount());
        QVERIFY(!user.workspace.route("k")->concealed);
        user.watch.seek(0);
        user.push("Stop watching");
        QVERIFY(!user.workspace.route("k")->concealed);
    }

    void closesAsManyNodesAsThePanelSays() {
        Watcher user(routing::Search::Grid);
        user.push("Next stage");
        QCOMPARE(qsizetype(std::get<SearchMoment>(*user.watch.moment()).countClosed()),
                 user.workspace.layout.stages().value("k").expanded);
    }

    void showRoutingOffersTheGridWhereThePathsCoincide() {
        Watcher user(routing::Search::Sparse);
        Overlays& overlays = user.canvas.overlays();
        overlays.showRouting()->trigger();
        user.workspace.layout.settle();
        QVERIFY(overlays.isOn(Overlay::Zones) && overlays.isOn(Overlay::Raw) &&
                overlays.isOn(Overlay::Straightened));
        auto* note = user.window.findChild<QLabel*>("legend-note");
        QVERIFY(note->isVisible() && note->text().contains("Use the grid search"));
        emit note->linkActivated("grid");
        user.workspace.layout.settle();
        QCOMPARE(user.document.page().search, routing::Search::Grid);
        QCOMPARE(user.workspace.layout.stages().value("k").cell, 20.0);
        overlays.toggle(Overlay::Raw)->setChecked(false);
        QVERIFY(!overlays.showRouting()->isChecked() && note->isHidden());
    }

    void offersOnlyTheStrategiesInUse() {
        using enum routing::Search;
        for (const auto& [search, style, count] :
             {std::tuple(Sparse, RouteStyle::Orthogonal, 1), std::tuple(Grid, RouteStyle::Orthogonal, 3),
              std::tuple(Sparse, RouteStyle::Direct, 3)}) {
            const Watcher user(search, style);
            user.window.findChild<QDockWidget*>("routing")->raise();
            QTRY_COMPARE(user.control<QComboBox>("Strategy").count(), count);
        }
    }
};

const SuiteEntry<WatchTest> watchSuite;

} // namespace elbowroom

#include "watch_test.moc"
