// What edits do to flows, trunks, kept routes and placed labels.

#include "editor/editing.h"
#include "editor/edits/pages.h"
#include "editor/edits/placement.h"
#include "editor/gestures/gesture.h"

#include <QUndoStack>

namespace elbowroom {
namespace {

struct Routes : Editing {
    void startFamily() {
        start({pages::box("p", {200, 0, 120, 60}), pages::box("l", {0, 200, 120, 60}),
               pages::box("r", {400, 200, 120, 60})},
              {pages::link("1", "p", "l"), pages::link("2", "p", "r")});
        edit([&] {
            document.changePage([](Page& page) {
                page.flow = Flow::Down;
                page.trunks = true;
            });
        });
    }

    void startKept() {
        Connector kept = pages::link("k", "a", "b");
        kept.keptRoute = {{120, 30}, {200, 30}, {200, 230}, {400, 230}};
        start({pages::box("a", {0, 0, 120, 60}), pages::box("b", {400, 200, 120, 60}),
               pages::box("c", {600, 0, 60, 60})},
              {kept});
    }

    void drag(const Gesture& gesture, QPointF to) {
        GestureFrame frame{.pointer = {to, Qt::AltModifier}, .last = true};
        document.edit("Drag", [&] { gesture(frame); });
        workspace.layout.settle();
    }

    [[nodiscard]] bool isKept() const { return !document.connector("k")->keptRoute.isEmpty(); }
};

TEST_F(Routes, ANewPageTakesItsFlowFromItsFirstConnectorInTheSameStep) {
    edit([&] {
        document.put(pages::box("a", {0, 0, 120, 60}));
        document.put(pages::box("b", {300, 0, 120, 60}));
    });
    edit([&] { document.put(pages::link("1", "a", "b")); });
    EXPECT_TRUE(document.page().trunks);
    EXPECT_EQ(document.page().flow, Flow::Right);
    edit([&] { document.put(pages::link("2", "b", "a")); });
    EXPECT_EQ(document.page().flow, Flow::Right);
    document.history().setIndex(1);
    EXPECT_EQ(document.page().flow, std::nullopt);
}

TEST_F(Routes, DraggingATrunksBarMovesItForAll) {
    startFamily();
    drag(draggingSegment(workspace, "1", {150, 130}), {150, 90});
    for (const char* id : {"1", "2"}) {
        EXPECT_EQ(document.connector(id)->via, QList<Via>{{.y = 90}});
        EXPECT_EQ(workspace.route(id)->points[1], QPointF(260, 90));
    }
}

TEST_F(Routes, ATrunkIsPaintedOnceAndLabelsKeepOffIt) {
    startFamily();
    edit([&] { document.put(pages::link("2", "p", "r", "no")); });
    EXPECT_EQ(workspace.route("1")->paintedByOthers[0], 0);
    EXPECT_EQ(workspace.route("2")->paintedByOthers[0], 20);
    EXPECT_GT(workspace.route("2")->labels.first().left(), 270);
    edit([&] { document.remove(Selection::ofConnector("1")); });
    EXPECT_EQ(workspace.route("2")->paintedByOthers[0], 0);
}

TEST_F(Routes, ALabelPlacedNearAnEndKeepsItsDistance) {
    start({pages::box("a", {0, 0, 120, 60}), pages::box("b", {420, 0, 120, 60})},
          {pages::link("k", "a", "b", "x")});
    drag(draggingLabel(workspace, "k", 0, {270, 30}), {380, 30});
    edit([&] { moveItems(document, Selection::ofShape("b"), {500, 0}); });
    EXPECT_NEAR(workspace.route("k")->labels.first().center().x(), 880, 0.1);
}

TEST_F(Routes, AKeptRouteGoesWithTheEditThatTouchesIt) {
    for (const auto& [shape, offset] : {std::pair{"a", QPointF(0, 5)}, {"c", QPointF(-430, 100)}}) {
        startKept();
        edit([&, id = shape, by = offset] { moveItems(document, Selection::ofShape(id), by); });
        EXPECT_FALSE(isKept()) << shape;
        document.history().undo();
        EXPECT_TRUE(isKept()) << shape;
    }
}

TEST_F(Routes, AKeptRouteOutlivesOtherEditsAndMovesWithBothItsEnds) {
    startKept();
    edit([&] { moveItems(document, Selection::ofShape("c"), {10, 10}); });
    edit([&] { moveItems(document, {{"a", "b"}}, {0, 100}); });
    EXPECT_EQ(workspace.route("k")->points, QPolygonF({{120, 130}, {200, 130}, {200, 330}, {400, 330}}));
}

TEST_F(Routes, RenamingOrMovingAPageRoutesNothing) {
    startFamily();
    edit([&] { addPage(document); });
    document.showPage(0);
    workspace.layout.settle();
    qsizetype announced = 0;
    QObject::connect(&workspace.layout, &LiveRoutes::updated,
                     [&](const QStringList& ids) { announced += ids.size(); });
    edit([&] { renamePage(document, "Other"); });
    edit([&] { movePage(document, 1); });
    EXPECT_EQ(announced, 0);
    EXPECT_NE(workspace.route("1"), nullptr);
}

} // namespace
} // namespace elbowroom
