// What a lone route does about shapes, zones and containers.

#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

Sketch facingPair(std::initializer_list<std::pair<const char*, Box>> others) {
    Sketch sketch(others);
    sketch.shapes["a"] = {{0, 0, 80, 40}};
    sketch.shapes["b"] = {{420, 0, 80, 40}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left));
    return sketch;
}

/// Four walls round the first shape, with a door of the given height in the right one.
Sketch walledPair(double door) {
    return facingPair({{"top", {-60, -80, 220, 20}},
                       {"left", {-60, -80, 20, 220}},
                       {"bottom", {-60, 120, 220, 20}},
                       {"above", {140, -80, 20, 143}},
                       {"below", {140, 63 + door, 20, 77 - door}}});
}

} // namespace

TEST(Obstacles, ARouteKeepsItsClearanceAndCentresItsSteps) {
    const Sketch sketch = facingPair({{"c", {200, -10, 100, 100}}});
    EXPECT_EQ(sketch.route(),
              (Route{Status::Ok, {{80, 20}, {140, 20}, {140, -20}, {360, -20}, {360, 20}, {420, 20}}}));
}

TEST(Obstacles, TheSettingsSetTheClearance) {
    Sketch sketch = facingPair({{"c", {200, -10, 100, 100}}});
    sketch.settings.clearance = 25;
    EXPECT_EQ(sketch.points()[2].y, -35);
}

TEST(Obstacles, TheBottomOfAUStandsClearOfItsArrowheads) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {200, 0, 80, 60}}};
    sketch.connect(pinned("a", Side::Bottom), pinned("b", Side::Bottom));
    EXPECT_EQ(sketch.points(), (Points{{40, 40}, {40, 80}, {240, 80}, {240, 60}}));
}

TEST(Obstacles, BothSearchesFindADoorBetweenGridLines) {
    for (const Search search : {Search::Sparse, Search::Grid}) {
        Sketch sketch = walledPair(22);
        sketch.settings.search = search;
        EXPECT_EQ(sketch.route().status, Status::Ok);
        EXPECT_EQ(sketch.points()[2].y, 73);
    }
}

TEST(Obstacles, ClearanceGivesWayInTheMiddleOfANarrowDoor) {
    const Route route = walledPair(6).route();
    EXPECT_EQ(route.status, Status::Tight);
    EXPECT_EQ(route.points[2].y, 66);
}

TEST(Obstacles, WithNoDoorTheRouteIsBlockedButWhole) {
    const Sketch sketch = walledPair(0);
    EXPECT_EQ(sketch.route().status, Status::Blocked);
    EXPECT_EQ(sketch.verdict().faults(), 0);
}

TEST(Obstacles, AWalledInTargetDoesNotFloodThePage) {
    Sketch sketch = walledPair(0);
    std::swap(sketch.connectors["0"].from, sketch.connectors["0"].to);
    const std::size_t alone = sketch.routed().stages("0").expanded;
    for (auto [id, shape] : scenes::scatter(400).shapes) {
        shape.box.x += 2000;
        sketch.shapes[id] = shape;
    }
    EXPECT_EQ(sketch.routed().stages("0").expanded, alone);
}

TEST(Obstacles, AFarWayRoundIsFoundWithFewNodes) {
    const Sketch sketch = facingPair({{"wall", {200, -3'000'000, 50, 5'000'000}}});
    EXPECT_EQ(sketch.points()[2].y, 2'000'010);
    EXPECT_LT(sketch.routed().stages("0").expanded, 500U);
}

TEST(Obstacles, AShapeOverAnEndIsIgnored) {
    EXPECT_EQ(facingPair({{"badge", {70, 10, 30, 20}}}).route(), (Route{Status::Ok, {{80, 20}, {420, 20}}}));
}

TEST(Obstacles, AGhostIsIgnored) {
    Sketch sketch = facingPair({{"group", {200, -50, 100, 150}}});
    sketch.shapes["group"].role = Role::Ghost;
    EXPECT_EQ(sketch.points().size(), 2U);
    EXPECT_FALSE(sketch.routed().isObstacle("group"));
}

TEST(Containers, ARouteGoesThroughALaneAndRoundASmallFrame) {
    Sketch sketch = facingPair({{"frame", {200, -2000, 100, 4000}}});
    sketch.shapes["frame"].role = Role::Container;
    EXPECT_EQ(sketch.points().size(), 2U);
    sketch.shapes["frame"].box = {200, -20, 100, 100};
    EXPECT_EQ(sketch.points()[2].y, -30);
}

TEST(Containers, ABoxBecomesABackdropWhileItEnclosesAnother) {
    Router router = facingPair({{"lane", {200, -2000, 100, 4000}}}).routed();
    EXPECT_TRUE(router.isObstacle("lane"));
    router.setShape("member", {{210, 1500, 50, 50}});
    router.update();
    EXPECT_FALSE(router.isObstacle("lane"));
    EXPECT_EQ(router.route("0").points.size(), 2U);
    router.removeShape("member");
    router.update();
    EXPECT_EQ(router.route("0").points.size(), 6U);
}

TEST(Containers, ARouteBetweenMembersTakesTheLongWayInside) {
    const Sketch sketch = facingPair({{"frame", {-20, -20, 540, 800}}, {"c", {200, -15, 100, 700}}});
    EXPECT_EQ(sketch.points()[2].y, 695);
}

TEST(Containers, AShapeCloseToABorderGetsNoFreePassageAndNoRouteOnIt) {
    const Sketch lanes{{"upper", {0, 0, 800, 140}},
                       {"lower", {0, 140, 800, 140}},
                       {"a", {500, 150, 120, 60}},
                       {"b", {100, 40, 120, 60}}};
    Sketch free = lanes;
    free.connect(on("a"), on("b"));
    EXPECT_EQ(free.verdict().bends, 1);

    Sketch facing = lanes;
    facing.connect(on("a", Side::Top), on("b", Side::Bottom));
    EXPECT_EQ(facing.points()[1].y, 120);
    Sketch back = lanes;
    back.connect(on("b", Side::Bottom), on("a", Side::Top));
    EXPECT_EQ(back.points()[1].y, 120);
}

TEST(Containers, AStepKeepsOffABorder) {
    Sketch sketch{{"upper", {-50, -50, 600, 170}},
                  {"lower", {-50, 120, 600, 170}},
                  {"a", {0, 0, 80, 40}},
                  {"b", {300, 200, 80, 40}}};
    sketch.connect(on("a", Side::Bottom), on("b", Side::Top));
    EXPECT_GE(std::abs(sketch.points()[1].y - 120), 10);
}

} // namespace elbowroom::routing
