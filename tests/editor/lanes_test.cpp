#include "editor/editing.h"
#include "editor/edits/attachments.h"
#include "editor/edits/lanes.h"
#include "editor/edits/phases.h"
#include "editor/edits/placement.h"
#include "editor/edits/removal.h"
#include "editor/edits/room.h"

namespace elbowroom {

/// A pool with its title on top, three lanes, and a step in the second lane.
struct Pool : Editing {
    Pool() {
        const auto lane = [](const QString& id, double top) {
            Shape shape = within("pool", pages::box(id, {0, top, 800, 100}, Kind::Container));
            shape.role = ContainerRole::Lane;
            shape.style.edit().titleBand = TitleBand::Left;
            return shape;
        };
        Shape pool = pages::box("pool", {0, -30, 800, 330}, Kind::Container);
        pool.style.edit().titleSize = 30;
        start({pool, lane("one", 0), lane("two", 100), lane("three", 200),
               within("two", pages::box("step", {100, 120, 120, 60})),
               within("three", pages::box("frame", {600, 240, 200, 60}, Kind::Container))});
    }
    void resize(const QString& id, const QRectF& box) {
        edit([&] { resizeWithLanes(document, id, box); });
    }
};

TEST_F(Pool, ATallerLanePushesTheLaterOnesWithTheirMembers) {
    resize("one", {0, 0, 800, 150});
    EXPECT_EQ(boxOf("two"), QRectF(0, 150, 800, 100));
    EXPECT_EQ(boxOf("step").top(), 170);
    EXPECT_EQ(boxOf("three"), QRectF(0, 250, 800, 100));
    EXPECT_EQ(boxOf("pool"), QRectF(0, -30, 800, 380));
}

TEST_F(Pool, ALanesTopEdgeTakesTheEarlierLanesAndTheTitleAlong) {
    resize("two", {0, 110, 800, 90});
    EXPECT_EQ(boxOf("one"), QRectF(0, 10, 800, 100));
    EXPECT_EQ(boxOf("pool"), QRectF(0, -20, 800, 320));
    EXPECT_EQ(boxOf("three").top(), 200);
    EXPECT_EQ(boxOf("step").top(), 120);
}

TEST_F(Pool, AllLanesKeepOneLength) {
    resize("two", {-50, 100, 950, 100});
    for (const QString id : {"pool", "one", "three"})
        EXPECT_EQ((QList{boxOf(id).left(), boxOf(id).right()}), (QList<double>{-50, 900})) << id;
    EXPECT_EQ(boxOf("step").left(), 100);
}

TEST_F(Pool, ThePoolStretchesItsOuterLanesAndStopsBeforeOneVanishes) {
    resize("pool", {0, -70, 800, 200});
    EXPECT_EQ(boxOf("one"), QRectF(0, -40, 800, 140));
    EXPECT_EQ(boxOf("two"), QRectF(0, 100, 800, 100));
    EXPECT_EQ(boxOf("three"), QRectF(0, 200, 800, 10));
    EXPECT_EQ(boxOf("pool").bottom(), 210);
}

/// The same pool with two phases. The step is in the first, and "late" in the second.
struct PhasedPool : Pool {
    PhasedPool() {
        edit([&] {
            first = addPhase(document, pool(), 0);
            second = addPhase(document, pool(), 1);
            document.put(within("one", pages::box("late", {900, 20, 120, 60})));
        });
    }
    [[nodiscard]] LaneSet pool() const { return poolAround(document, "step").value_or(LaneSet()); }
    QString first;
    QString second;
};

TEST_F(PhasedPool, PhasesRunAcrossAllLanesAndThePoolHoldsThem) {
    EXPECT_EQ(boxOf(first), QRectF(28, -30, 772, 330));
    EXPECT_EQ(boxOf(second), QRectF(800, -30, 400, 330));
    EXPECT_EQ(boxOf("pool"), QRectF(0, -60, 1200, 360));
    edit([&] { addLaneBeside(document, "one", Side::Bottom); });
    EXPECT_EQ(boxOf(second), QRectF(800, -30, 400, 430));
    edit([&] { removeItems(document, Selection::ofShape("three")); });
    EXPECT_EQ(boxOf(first), QRectF(28, -30, 772, 330));
}

TEST_F(PhasedPool, ResizingAndReorderingTakeTheStepsAlong) {
    resize(first, {28, -30, 872, 330});
    EXPECT_EQ(boxOf("late").left(), 1000);
    EXPECT_EQ(boxOf("two").right(), 1300);
    edit([&] { swapWithNeighbour(document, second, -1); });
    EXPECT_EQ(boxOf(second), QRectF(28, -30, 400, 330));
    EXPECT_EQ(boxOf("late").left(), 128);
    EXPECT_EQ(boxOf("step").left(), 500);
}

TEST_F(PhasedPool, RemovingAPhaseLosesNoStep) {
    QString empty;
    edit([&] { empty = addPhase(document, pool(), 1); });
    EXPECT_EQ(boxOf("late").left(), 1300);
    for (const QString& phase : {empty, first})
        edit([&] { removeItems(document, Selection::ofShape(phase)); });
    EXPECT_EQ(boxOf(second), QRectF(28, -30, 1172, 330));
    EXPECT_EQ(boxOf("late").left(), 900);
    EXPECT_EQ(boxOf("pool").right(), 1200);
}

using Drawn = Editing;

TEST_F(Drawn, ADraggedFrameTakesItsStepsTouchingEndsAndTexts) {
    start({pages::box("frame", {-40, -40, 200, 140}), pages::box("a", {0, 0, 120, 60}),
           pages::box("b", {0, 300, 120, 60}), pages::box("yes", {60, 200, 40, 20}, Kind::Text, "Yes")},
          {pages::line("c", {60, 62}, {60, 297})});
    const Attachments attachments(workspace, Selection::ofShape("frame"));
    edit([&] {
        attachments.store(document);
        moveItems(document, attachments.moving(), {300, 0});
    });
    EXPECT_EQ(boxOf("a").left(), 300);
    EXPECT_EQ(links(), "a>b");
    EXPECT_EQ(order(), "frame a b");
    EXPECT_EQ(document.connector("c")->labels.value(0).text, "Yes");
}

TEST_F(Drawn, AnEndOnARemovedConnectorMovesToWhereThatLed) {
    Connector join = pages::link("join", "c", {});
    join.to = {.connector = "host"};
    start({pages::box("a", {0, 0, 120, 60}), pages::box("b", {0, 300, 120, 60}),
           pages::box("c", {300, 150, 120, 60})},
          {pages::link("host", "a", "b"), join});
    edit([&] { removeItems(document, Selection::ofShape("a")); });
    EXPECT_EQ(links(), "c>b");
    document.history().undo();
    edit([&] { removeItems(document, Selection::ofShape("b")); });
    EXPECT_EQ(links(), "");
}

TEST_F(Drawn, SeveralShapesThatGrowAtOnceEndUpApart) {
    for (const int columns : {3, 30}) {
        const Page page = pages::lattice(columns, 1);
        start(page.shapes, page.connectors);
        QList<Shape> grown = page.shapes;
        for (Shape& shape : grown)
            shape.box.adjust(-50, 0, 50, 0);
        edit([&] { putWithRoom(document, grown); });
        EXPECT_EQ(boxOf("1,0").width(), 220);
        EXPECT_EQ(boxOf("2,0").left() - boxOf("1,0").right(), 80);
    }
}

TEST_F(Pool, AContainerInACornerIsNoLane) {
    resize("frame", {600, 240, 150, 40});
    EXPECT_EQ(boxOf("frame"), QRectF(600, 240, 150, 40));
    EXPECT_EQ(boxOf("three"), QRectF(0, 200, 800, 100));
}

} // namespace elbowroom
