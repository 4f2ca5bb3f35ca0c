#include "editor/queries/family.h"
#include "ui/suites.h"
#include "ui/user.h"

#include <QHelpEvent>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>
#include <QToolTip>

namespace elbowroom {
namespace {

using pages::box;
using pages::link;

QList<Shape> twoApart() {
    return {box("a", {0, 100, 120, 60}), box("b", {500, 400, 120, 60})};
}

/// From a's right to b's left, which makes a step.
Connector stepped(const QString& label = {}) {
    Connector connector = link("k", "a", "b", label);
    connector.from = {"a", Side::Right, 0.5};
    connector.to = {"b", Side::Left, 0.5};
    return connector;
}

bool runsOn(const QPolygonF& route, Axis axis, double line) {
    for (qsizetype index = 1; index < route.size(); ++index)
        if (coordinate(route[index - 1], axis) == line && coordinate(route[index], axis) == line)
            return true;
    return false;
}

} // namespace

void GestureTest::selectsByClickShiftAndBand() {
    User user(twoApart(), {stepped()});
    user.click({60, 130});
    user.click({560, 430}, Qt::ShiftModifier);
    QCOMPARE(user.document.selection(), (Selection{{"a", "b"}}));
    user.click({60, 130}, Qt::ShiftModifier);
    QCOMPARE(user.document.selection(), Selection::ofShape("b"));
    user.click({220, 132});
    QCOMPARE(user.document.selection(), Selection::ofConnector("k"));
    QVERIFY(std::abs(user.arrowOf("a", Side::Right).y() - 130) > 15); // Out of the connector's way.
    user.drag({200, 0}, {-30, 200});
    QCOMPARE(user.document.selection(), Selection::ofShape("a"));
    user.drag({700, 600}, {-30, 0});
    QCOMPARE(user.document.selection(), everythingOn(user.document.page()));
    user.key(Qt::Key_Escape);
    QVERIFY(user.document.selection().isEmpty());
    QVERIFY(!user.document.isModified());
}

void GestureTest::escapeCancelsADrag() {
    User user(twoApart(), {stepped()});
    const Diagram before = user.document.diagram();
    const QPolygonF route = user.route("k");
    for (const bool connecting : {false, true}) {
        user.press(connecting ? user.arrowOf("a", Side::Bottom) : QPointF(60, 130));
        user.moveTo({200, 600});
        QVERIFY(user.document.diagram() != before);
        user.key(Qt::Key_Escape);
        user.moveTo({220, 620});
        user.release();
        QCOMPARE(user.document.diagram(), before);
        QCOMPARE(user.route("k"), route);
    }
    QCOMPARE(user.steps(), 0);
}

void GestureTest::resizesWhileRoutesFollow() {
    User user(twoApart(), {stepped()});
    user.click({60, 130});
    user.press({120, 160});
    user.moveTo({202, 219});
    QCOMPARE(user.shape("a").box, QRectF(0, 100, 200, 120));
    QCOMPARE(user.route("k").first(), QPointF(200, 160));
    user.moveTo({240, 170}, Qt::ShiftModifier);
    QCOMPARE(user.shape("a").box, QRectF(0, 100, 240, 120));
    user.moveTo({-30, 50});
    user.release();
    QCOMPARE(user.shape("a").box, QRectF(0, 100, 10, 10));
    QCOMPARE(user.steps(), 1);
}

void GestureTest::dropsEndsFreePinnedAndLoose() {
    User user(twoApart());
    user.moveTo({60, 130});
    user.drag({90, 160}, {560, 430});
    QCOMPARE(user.newestConnector().from, (End{"a", Side::Bottom, 0.75}));
    QCOMPARE(user.newestConnector().to, End{"b"});

    const QString id = user.newestConnector().id;
    user.drag(user.route(id).last(), {622, 431});
    QCOMPARE(user.newestConnector().to, (End{"b", Side::Right, 0.5}));
    QCOMPARE(user.route(id).last(), QPointF(620, 430));
    user.drag(user.route(id).first(), {301, 598});
    QCOMPARE(user.newestConnector().from, (End{.point = {300, 600}}));
    QCOMPARE(user.steps(), 3);

    user.drag(user.arrowOf("a", Side::Top), {60, 130});
    QCOMPARE(user.links().last(), "a>a");
}

void GestureTest::keepsAHandPlacedSegment() {
    User user(twoApart() << box("c", {650, 0, 80, 60}), {stepped()});
    user.drag({user.route("k")[1].x(), 250}, {400, 250});
    QCOMPARE(user.newestConnector().via, (QList<Via>{{.x = 400}}));
    user.drag({60, 130}, {100, 60});
    user.drag({560, 430}, {600, 500});
    QVERIFY(runsOn(user.route("k"), Qt::Horizontal, 400));

    user.press({690, 30});
    user.moveTo({400, 300});
    QVERIFY(!entersBox(user.route("k"), user.shape("c").box));
    user.key(Qt::Key_Escape);
    user.release();
    const QPolygonF held = user.route("k");
    QVERIFY(runsOn(held, Qt::Horizontal, 400));

    user.click({100, 60});
    user.click({600, 500}, Qt::ShiftModifier);
    user.drag({100, 60}, {70, 160});
    QCOMPARE(user.route("k"), held.translated(-30, 100));

    user.click({370, 300});
    user.key(Qt::CTRL | Qt::Key_R);
    QCOMPARE(user.newestConnector(), stepped());
}

void GestureTest::dragsFirstAndLastSegments() {
    User user(twoApart(), {stepped()});
    user.drag({200, 130}, {200, 40});
    QVERIFY(runsOn(user.route("k"), Qt::Vertical, 40));
    user.drag({492, 430}, {492, 550});
    QCOMPARE(user.newestConnector().via, (QList<Via>{{.y = 40}, {.y = 550}}));
    QVERIFY(runsOn(user.route("k"), Qt::Vertical, 550));
    QCOMPARE(user.route("k").first(), QPointF(120, 130));
    QCOMPARE(user.route("k").last(), QPointF(500, 430));
}

void GestureTest::keepsADraggedLabelOnItsRoute() {
    User user({box("a", {0, 100, 120, 60}), box("b", {520, 100, 120, 60})}, {link("k", "a", "b", "yes")});
    const auto centre = [&] { return user.workspace.route("k")->labels.first().center(); };
    user.drag(centre(), {420, 100});
    QVERIFY(QLineF(centre(), {420, 100}).length() < 1);
    user.drag({580, 130}, {380, 130});
    QVERIFY(QLineF(centre(), {220, 100}).length() < 1); // Still 100 px from its end.
    user.doubleClick(centre());
    user.type("no");
    user.key(Qt::Key_Return);
    QCOMPARE(user.links(), {"a>b:no"});
}

void GestureTest::movesInAndOutOfNestedContainers() {
    User user({box("a", {0, 0, 120, 60}), box("b", {0, 600, 120, 60}),
               box("inner", {0, 200, 200, 200}, Kind::Container),
               box("outer", {300, 0, 400, 400}, Kind::Container)});
    user.drag({130, 214}, {530, 114});
    user.drag({60, 30}, {500, 200});
    QCOMPARE(user.shape("inner").parent, "outer");
    QCOMPARE(user.shape("a").parent, "inner");
    QVERIFY(user.document.shapeZIndex("a") > user.document.shapeZIndex("inner"));

    user.drag(user.arrowOf("b", Side::Right), {500, 200});
    user.drag(user.arrowOf("b", Side::Top), {430, 270});
    QCOMPARE(user.links(), (QStringList{"b>a", "b>inner"}));

    user.drag({550, 14}, {550, 114});
    QCOMPARE(user.shape("a").box.center(), QPointF(500, 300));
    user.drag({500, 300}, {100, 100});
    QCOMPARE(user.shape("a").parent, std::nullopt);
}

void GestureTest::picksAGroupThenItsMember() {
    User user(twoApart());
    user.key(Qt::CTRL | Qt::Key_A);
    user.key(Qt::CTRL | Qt::Key_G);
    user.key(Qt::Key_Escape);
    user.drag({60, 130}, {110, 130});
    QCOMPARE(user.shape("b").box.left(), 550);
    user.click({110, 130});
    QCOMPARE(user.document.selection(), Selection::ofShape("a"));
    user.drag({110, 130}, {160, 130});
    QCOMPARE(user.shape("b").box.left(), 550);
}

void GestureTest::snapsNudgesAndCopies() {
    User user({box("a", {3, 3, 120, 60}), box("b", {300, 300, 120, 60})});
    user.press({360, 330});
    user.moveTo({67, 330});
    QCOMPARE(user.shape("b").box.left(), 3);
    QVERIFY(!user.canvas.interaction().feedback().guides.isEmpty());
    user.moveTo({68, 330}, Qt::AltModifier);
    user.release(Qt::AltModifier);
    QCOMPARE(user.shape("b").box.left(), 8);

    user.key(Qt::Key_Right);
    user.key(Qt::SHIFT | Qt::Key_Down);
    QCOMPARE(user.shape("b").box.topLeft(), QPointF(9, 310));
    user.drag({69, 340}, {460, 340}, Qt::ControlModifier);
    QCOMPARE(user.shape("b").box.topLeft(), QPointF(9, 310));
    QCOMPARE(user.shape("s3").box.topLeft(), QPointF(400, 310));
    QCOMPARE(user.steps(), 4);
}

void GestureTest::pansZoomsAndScrollsAtTheEdge() {
    User user(twoApart());
    const auto corner = [&] { return user.canvas.visibleArea().topLeft(); };
    user.press({300, 300}, {}, Qt::MiddleButton);
    user.moveTo({340, 300});
    user.release({}, Qt::MiddleButton);
    QCOMPARE(corner(), QPointF(-100, -60));
    QTest::keyPress(user.window.windowHandle(), Qt::Key_Space);
    user.press({60, 130});
    user.moveTo({60, 150});
    user.release();
    QTest::keyRelease(user.window.windowHandle(), Qt::Key_Space);
    QCOMPARE(corner(), QPointF(-100, -80));
    QVERIFY(!user.document.isModified());

    const QPointF at(200, 150);
    const QPointF under = user.canvas.toPage(at);
    QWheelEvent wheel(at, at, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(user.canvas.viewport(), &wheel);
    QCOMPARE(user.workspace.zoom, 1.44);
    QVERIFY(QLineF(user.canvas.toPage(at), under).length() < 1);

    user.canvas.setZoom(0.05);
    user.moveTo({60, 130});
    QVERIFY(user.canvas.interaction().handles().isEmpty()); // They would cover the shapes around.

    user.key(Qt::Key_Home);
    QVERIFY(user.canvas.visibleArea().contains(user.workspace.pageBounds()));
    const double edge = user.canvas.visibleArea().right();
    user.press({560, 430});
    user.moveTo({600, 430});
    QCOMPARE(user.canvas.visibleArea().right(), edge); // An edit does not fit the page again.
    user.moveTo({edge - 2, 430});
    QTRY_VERIFY(user.shape("b").box.center().x() > edge + 30);
    user.release();
}

void GestureTest::followsThePointerWhileRoutesCatchUp() {
    User user(twoApart(), {stepped()});
    user.workspace.layout.setWaitTimeout({});
    Interaction& interaction = user.canvas.interaction(); // Unlike the user, it does not wait for routes.
    interaction.press({{60, 130}});
    for (int y = 150; y <= 630; y += 20) {
        interaction.move({QPointF(60, y), Qt::AltModifier});
        QCOMPARE(user.shape("a").box.center().y(), y);
    }
    QTRY_COMPARE(user.route("k").first(), QPointF(120, 630));
    interaction.cancel();
}

void GestureTest::showsTheProgressOfALongUpdate() {
    User user;
    LiveRoutes& layout = user.workspace.layout;
    layout.setProgressDelay({});
    const auto* bar = user.window.statusBar()->findChild<QProgressBar*>();
    QList<bool> shown;
    connect(&layout, &LiveRoutes::progressed, bar, [&] { shown.append(bar->isVisible()); });
    user.document.reset({.pages = {pages::lattice(12, 12)}});
    QTRY_VERIFY(shown.size() > 1 && !shown.last());
    QVERIFY(shown.first());

    auto* button = user.window.findChild<QToolButton*>("routing-stop");
    user.document.reset({.pages = {pages::lattice(60, 60)}});
    QTRY_VERIFY(button->isVisible());
    QTest::mouseClick(button, Qt::LeftButton);
    layout.settle();
    QCOMPARE(button->text(), "Route Again");
    QTest::mouseClick(button, Qt::LeftButton);
    layout.settle();
    QVERIFY(user.workspace.route("59,59<") != nullptr);
}

void GestureTest::explainsABlockedRoute() {
    const auto wall = [](const QString& id, const QRectF& place) {
        return box(id, place, Kind::Process, "<i>Wall");
    };
    User user({box("a", {100, 100, 60, 60}), box("b", {600, 100, 60, 60}), wall("n", {0, 0, 260, 60}),
               wall("s", {0, 200, 260, 60}), wall("w", {0, 40, 60, 180}), wall("e", {200, 40, 60, 180})},
              {link("k", "a", "b")});
    QCOMPARE(user.workspace.route("k")->status, routing::Status::Blocked);
    const QPoint at = user.canvas.mapFromScene(pointAt(user.route("k"), {.along = 0.8}));
    QHelpEvent help(QEvent::ToolTip, at, user.canvas.viewport()->mapToGlobal(at));
    QCoreApplication::sendEvent(user.canvas.viewport(), &help);
    QVERIFY(QToolTip::text().contains("Blocked"));
    QVERIFY(QToolTip::text().contains("&lt;i&gt;Wall"));
    QToolTip::hideText();
}

} // namespace elbowroom
