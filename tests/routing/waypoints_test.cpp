#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

Sketch stepThrough(std::vector<Via> via) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {400, 200, 80, 40}}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left)).via = std::move(via);
    return sketch;
}

Points stepAt(double x) {
    return {{80, 20}, {x, 20}, {x, 220}, {400, 220}};
}

} // namespace

TEST(Waypoints, WithoutAnyAStepLiesHalfway) {
    EXPECT_EQ(stepThrough({}).points(), stepAt(240));
}

TEST(Waypoints, ALineHoldsItsSegment) {
    EXPECT_EQ(stepThrough({{.x = 130}}).points(), stepAt(130));
}

TEST(Waypoints, ALineBesideTheShapeMovesToTheEdgeOfItsZone) {
    EXPECT_EQ(stepThrough({{.x = 84}}).points(), stepAt(90));
}

TEST(Waypoints, ALineGivesWayWhileCoveredAndThenHoldsAgain) {
    Router router = stepThrough({{.x = 130}}).routed();
    router.setShape("c", {{100, 90, 60, 60}});
    router.update();
    EXPECT_EQ(router.route("0").points, stepAt(280));
    router.removeShape("c");
    router.update();
    EXPECT_EQ(router.route("0").points, stepAt(130));
}

TEST(Waypoints, AvoidanceStaysOn) {
    Sketch sketch = stepThrough({{.x = 130}});
    sketch.shapes["c"] = {{250, 190, 60, 60}};
    const Route route = sketch.route();
    EXPECT_EQ(route.status, Status::Ok);
    EXPECT_EQ(route.points[1].x, 130);
    EXPECT_EQ(sketch.verdict().faults(), 0);
}

TEST(Waypoints, LinesAreMetInOrder) {
    EXPECT_EQ(stepThrough({{.x = 300}, {.y = 120}, {.x = 150}}).points(),
              (Points{{80, 20}, {300, 20}, {300, 120}, {150, 120}, {150, 220}, {400, 220}}));
}

TEST(Waypoints, ALineMovesAFreeEndAlongItsSide) {
    Sketch sketch{{"a", {0, 0, 80, 60}}, {"b", {400, 200, 80, 40}}};
    sketch.connect(on("a"), on("b")).via = {{.y = 12}};
    EXPECT_EQ(sketch.points(), (Points{{80, 12}, {440, 12}, {440, 200}}));
}

TEST(Waypoints, APointIsPassedThrough) {
    EXPECT_EQ(stepThrough({{333, 100}}).points(), stepAt(333));
}

TEST(Waypoints, APointThatCannotBeReachedGivesWayAlone) {
    Sketch sketch = stepThrough({{1000, 1000}, {333, 100}});
    sketch.shapes["top"] = {{900, 900, 200, 20}};
    sketch.shapes["bottom"] = {{900, 1080, 200, 20}};
    sketch.shapes["left"] = {{900, 900, 20, 200}};
    sketch.shapes["right"] = {{1080, 900, 20, 200}};
    EXPECT_EQ(sketch.points(), stepAt(333));
}

TEST(Waypoints, AStepThatHasClosedUpLeavesAStraightLine) {
    Sketch sketch = stepThrough({{.x = 130}});
    sketch.shapes["b"].box.y = 0;
    EXPECT_EQ(sketch.points(), (Points{{80, 20}, {400, 20}}));
}

} // namespace elbowroom::routing
