#include "editor/editing.h"
#include "editor/edits/folding.h"
#include "editor/edits/layers.h"
#include "editor/edits/placement.h"
#include "editor/edits/removal.h"
#include "editor/edits/stacking.h"
#include "editor/interaction.h"
#include "editor/queries/family.h"
#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/page_routes.h"

#include <QUndoStack>

#include <random>

namespace elbowroom {
namespace {

using pages::box;
using pages::link;

struct Sight : Editing {
    void startWithAFrame() {
        start({box("frame", {0, 0, 300, 200}, Kind::Container, "Frame"),
               within("frame", box("a", {20, 100, 100, 60})), within("frame", box("b", {180, 100, 100, 60})),
               box("out", {0, 300, 120, 60})},
              {link("inner", "a", "b"), link("across", "out", "a")});
    }
    void dragHandle(Handle::Role role, Qt::Edges edges, QPointF to) {
        Interaction interaction(workspace);
        for (const Handle& handle : interaction.handles())
            if (handle.role == role && handle.edges == edges)
                interaction.press({handle.position});
        interaction.move({to});
        interaction.release({to});
    }
};

TEST_F(Sight, ACollapsedContainerTakesItsMembersConnectorsAndGivesThemBack) {
    startWithAFrame();
    const Page before = document.page();
    edit([&] { setCollapsed(document, "frame", true); });
    EXPECT_EQ(boxOf("frame"), QRectF(0, 0, 120, 30));
    EXPECT_EQ(workspace.route("inner"), nullptr);
    EXPECT_EQ(workspace.route("across")->points.last().y(), 30);
    EXPECT_EQ(hitAt(workspace, {200, 130}).part, Hit::Part::Nothing);
    edit([&] { setCollapsed(document, "frame", false); });
    EXPECT_EQ(document.page(), before);
    EXPECT_NE(workspace.route("inner"), nullptr);
}

TEST_F(Sight, ExpandingPushesAsideWhatHasComeNear) {
    startWithAFrame();
    edit([&] { setCollapsed(document, "frame", true); });
    edit([&] { moveItems(document, Selection::ofShape("out"), {0, -200}); });
    edit([&] { setCollapsed(document, "frame", false); });
    EXPECT_FALSE(boxOf("frame").intersects(boxOf("out")));
    EXPECT_TRUE(boxOf("frame").contains(boxOf("b")));
}

TEST_F(Sight, LanesCloseUpToACollapsedOne) {
    Shape one = box("one", {0, 0, 600, 140}, Kind::Container);
    Shape two = box("two", {0, 140, 600, 140}, Kind::Container);
    one.role = two.role = ContainerRole::Lane;
    start({one, two, within("one", box("a", {100, 60, 100, 60})),
           within("two", box("b", {100, 200, 100, 60}))});
    const Page before = document.page();
    edit([&] { setCollapsed(document, "one", true); });
    EXPECT_EQ(boxOf("one"), QRectF(0, 0, 600, 30));
    EXPECT_EQ(boxOf("two").top(), 30);
    edit([&] { setCollapsed(document, "one", false); });
    EXPECT_EQ(document.page(), before);
}

TEST_F(Sight, ALockedLayerIsOutOfReachAndNewItemsAvoidIt) {
    start({box("a", {0, 0, 120, 60})});
    QString second;
    edit([&] { second = addLayer(document); });
    document.select(Selection::ofShape("a"));
    edit([&] {
        changeLayer(document, document.page().layers[0].id, [](Layer& layer) { layer.locked = true; });
    });
    EXPECT_TRUE(document.selection().isEmpty());
    EXPECT_EQ(hitAt(workspace, {60, 30}).part, Hit::Part::Nothing);
    edit([&] { document.put(box("b", {200, 0, 120, 60})); });
    EXPECT_EQ(document.shape("b")->extras->layer, second);
    document.select(everythingOn(document.page()));
    EXPECT_EQ(document.selection(), Selection::ofShape("b"));
}

TEST_F(Sight, RoutesAfterAnyHidingAreThoseOfThePageAsItIsSeen) {
    startWithAFrame();
    edit([&] { addLayer(document); });
    std::mt19937 random(3);
    for (int step = 0; step < 60; ++step) {
        const QString shape = document.page().shapes[static_cast<qsizetype>(random() % 4)].id;
        const QString layer = document.page().layers[static_cast<qsizetype>(random() % 2)].id;
        switch (random() % 4) {
        case 0: edit([&] { setCollapsed(document, "frame", !document.shape("frame")->collapsed); }); break;
        case 1: edit([&] { moveToLayer(document, Selection::ofShape(shape), layer); }); break;
        case 2:
            edit([&] { changeLayer(document, layer, [](Layer& one) { one.visible = !one.visible; }); });
            break;
        default:
            if (document.history().index() > 1)
                document.history().undo();
        }
        workspace.layout.settle();
        PageRoutes fresh(shownPage(document.page()), {});
        fresh.update();
        for (const Connector& connector : document.page().connectors) {
            const ConnectorGeometry* live = workspace.route(connector.id);
            ASSERT_EQ(live != nullptr, fresh.hasConnector(connector.id)) << step;
            ASSERT_TRUE(!live || live->points == fresh.connector(connector.id).points) << step;
        }
    }
}

TEST_F(Sight, AShapeBroughtToTheFrontCoversOnlyTheLinesThatCrossIt) {
    Connector through = pages::line("through", {-50, 30}, {200, 30});
    through.route = RouteStyle::Straight;
    start({box("a", {0, 0, 120, 60}), box("b", {0, 200, 120, 60})}, {through, link("own", "a", "b")});
    EXPECT_EQ(hitAt(workspace, {60, 30}).id, "through");
    edit([&] { restack(workspace, Selection::ofShape("a"), Restack::ToFront); });
    EXPECT_EQ(document.connector("through")->under, "a");
    EXPECT_EQ(document.connector("own")->under, std::nullopt);
    EXPECT_EQ(hitAt(workspace, {60, 30}).id, "a");
    edit([&] { restack(workspace, Selection::ofConnector("through"), Restack::Forward); });
    EXPECT_EQ(document.connector("through")->under, std::nullopt);
    edit([&] { restack(workspace, Selection::ofConnector("through"), Restack::ToBack); });
    EXPECT_EQ(document.connector("through")->under, "b");
    edit([&] { removeItems(document, Selection::ofShape("b")); });
    EXPECT_EQ(document.connector("through")->under, "a");
}

TEST_F(Sight, AShapeRotatesByItsHandleAndIsThenHitAndResizedAsItLies) {
    start({box("a", {0, 0, 200, 40})});
    document.select(Selection::ofShape("a"));
    dragHandle(Handle::Role::Rotate, {}, {135, 135});
    EXPECT_EQ(document.shape("a")->pose.rotation, 90);
    EXPECT_EQ(hitAt(workspace, {100, 110}).id, "a");
    EXPECT_EQ(hitAt(workspace, {10, 20}).part, Hit::Part::Nothing);
    dragHandle(Handle::Role::Resize, Qt::RightEdge, {100, 160});
    EXPECT_EQ(boundsOf(*document.shape("a")), QRectF(80, -80, 40, 240));
}

TEST_F(Sight, ALabelOutsideItsShapeIsPartOfIt) {
    start({box("a", {0, 0, 40, 40}, kindNamed("startEvent").value(), "Order received")});
    EXPECT_EQ(hitAt(workspace, {45, 51}).id, "a");
    EXPECT_EQ(hitAt(workspace, {45, 80}).part, Hit::Part::Nothing);
}

TEST_F(Sight, AFlippedShapeStillTurnsClockwise) {
    start({box("a", {0, 0, 60, 60}, kindNamed("triangle").value())});
    edit([&] { flipShape(document, "a", Qt::Horizontal); });
    edit([&] { turnShape(document, "a"); });
    EXPECT_TRUE(outline(*document.shape("a")).contains(QPointF(30, 0)));
}

} // namespace
} // namespace elbowroom
