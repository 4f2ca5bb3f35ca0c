#include "arrange/close_gap.h"
#include "arrange/make_room.h"
#include "arrange/plans.h"
#include "model/lanes.h"

#include <random>

namespace elbowroom {
namespace {

using namespace plans;

Page withRoom(const Page& page, const Claim& claim) {
    return withChange(page, makeRoom(page, claim));
}

TEST(MakeRoom, PushesJustEnoughAndKeepsRowsInLine) {
    Page page = pageOf({step("a", 0, 0), step("b", 0, 140), step("level", 300, 140), step("far", 0, 700),
                        step("other", 600, 140)},
                       "a>b b>level b>far");
    page.connectors[1].keptRoute = {{120, 170}, {300, 170}};
    EXPECT_EQ(makeRoom(page, {"a", {0, 0, 120, 90}}).shapes.size(), 1);
    page = withRoom(page, {"a", {0, 0, 120, 120}});
    EXPECT_EQ(boxOf(page, "b").y(), 170);
    EXPECT_EQ(boxOf(page, "level").y(), 170);
    EXPECT_EQ(boxOf(page, "far").y(), 700);
    EXPECT_EQ(boxOf(page, "other").y(), 140);
    EXPECT_TRUE(page.connectors[1].keptRoute.isEmpty());
}

TEST(MakeRoom, GrowsLanesBothWays) {
    const Page page = withRoom(
        pageOf({lane("one", 0), lane("two", 1), step("a", 440, 40, "one"), step("b", 100, 180, "two")}),
        {"a", {440, 40, 200, 120}});
    EXPECT_EQ(boxOf(page, "one"), QRectF(0, 0, 660, 180));
    EXPECT_EQ(boxOf(page, "two"), QRectF(0, 180, 660, 140));
    EXPECT_EQ(boxOf(page, "b").y(), 220);
}

TEST(MakeRoom, ANewShapeDoesNotPushItsSourceAlong) {
    const Page page = pageOf({step("source", 100, 0), step("new", 100, 140)}, "source>new");
    EXPECT_EQ(withRoom(page, {"new", boxOf(page, "new"), Side::Right}), page);
}

TEST(MakeRoom, ANewShapeThatSlidesPastOneDoesNotStopInsideATallerOne) {
    const Page page =
        pageOf({pages::box("tall", {0, -50, 260, 240}), step("short", 310, 10), step("new", 210, 50)});
    expectSound(withRoom(page, {"new", boxOf(page, "new"), Side::Bottom}));
}

TEST(MakeRoom, LeavesWhatOverlappedAlready) {
    const Page page =
        pageOf({pages::box("backdrop", {0, 0, 900, 900}), step("a", 100, 100), step("b", 600, 600)});
    EXPECT_EQ(makeRoom(page, {"a", {100, 100, 200, 200}}).shapes.size(), 1);
    EXPECT_EQ(makeRoom(page, {"a", {100, 100, 120, 60}, Side::Bottom}).shapes.size(), 0);
}

TEST(MakeRoom, KeepsLanesSoundThroughAnyClaims) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&](qsizetype end) { return static_cast<int>(random() % end); };
        Page page = pageOf(
            {lane("0", 0), lane("1", 1), lane("2", 2), step("3", 100, 40, "0"), step("below", 0, 480)});
        for (int round = 0; round < 12; ++round) {
            const Shape home = page.shapes[below(3)];
            const QString id = QString::number(page.shapes.size());
            page.shapes.append(
                step(id, home.box.x() + 50 + 10 * below(50), home.box.y() + 20 + 10 * below(10), home.id));
            page.connectors.append(
                pages::link(id, round == 0 ? "3" : page.shapes[page.shapes.size() - 2].id, id));
            page = withRoom(page, {id, boxOf(page, id), below(2) == 0 ? Side::Right : Side::Bottom});
            page = withRoom(page,
                            {"3", boxOf(page, "3") + QMarginsF(below(20), below(20), below(20), below(20))});
        }
        expectSound(page);
        EXPECT_EQ(laneSetsOf(page).value(0).lanes.size(), 3);
    }
}

TEST(CloseGap, DrawsUpTheRowsOrElseTheTailOrNothing) {
    const QRectF gap(0, 110, 120, 60);
    const auto closed = [&](const Page& page) { return withChange(page, closeGap(page, gap, "c")); };
    const QList<Shape> chart{step("a", 0, 0), step("c", 0, 220), step("d", 0, 330), step("side", 200, 330)};
    EXPECT_EQ(boxOf(closed(pageOf(chart, "a>c c>d a>side")), "side").y(), 220);
    const QList<Shape> busy = chart + QList{step("level", 200, 110)};
    const Page tail = closed(pageOf(busy, "a>c c>d a>level level>side"));
    EXPECT_EQ(boxOf(tail, "d").y(), 220);
    EXPECT_EQ(boxOf(tail, "side").y(), 330);
    EXPECT_EQ(boxOf(closed(pageOf(busy, "a>c a>level level>c")), "c").y(), 220);
}

} // namespace
} // namespace elbowroom
