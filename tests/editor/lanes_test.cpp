#include "editor/editing.h"
#include "editor/edits/lanes.h"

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

TEST_F(Pool, AContainerInACornerIsNoLane) {
    resize("frame", {600, 240, 150, 40});
    EXPECT_EQ(boxOf("frame"), QRectF(600, 240, 150, 40));
    EXPECT_EQ(boxOf("three"), QRectF(0, 200, 800, 100));
}

} // namespace elbowroom
