// The sides by which routes leave and arrive.

#include "routing/sketch.h"

namespace elbowroom::routing {

using enum Side;

TEST(PortPreferences, ABypassRunsFromSideToSide) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"between", {0, 120, 120, 60}}, {"b", {0, 240, 120, 60}}};
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points().size(), 4U);
    EXPECT_EQ(sidesOf(sketch.points()).first, sidesOf(sketch.points()).second);
}

TEST(PortPreferences, AStepAheadIsReachedWithTheFlow) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {300, 300, 120, 60}}};
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points().size(), 3U);
    sketch.conventions.flow = Flow::Down;
    EXPECT_EQ(sidesOf(sketch.points()), std::pair(Bottom, Top));
    sketch.conventions.flow = Flow::Right;
    EXPECT_EQ(sidesOf(sketch.points()), std::pair(Right, Left));
}

TEST(PortPreferences, AContainersOwnFlowHoldsWithinIt) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {300, 300, 120, 60}}};
    sketch.shapes["frame"] = {.box = {-50, -50, 600, 500}, .role = Role::Container, .flow = Flow::Right};
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sidesOf(sketch.points()), std::pair(Right, Left));
}

TEST(PortPreferences, DecisionsBranchAndMergeAtTheirSideCorners) {
    Sketch sketch{{"left", {0, 160, 120, 60}}, {"right", {400, 160, 120, 60}}};
    sketch.shapes["split"] = diamond({200, 0, 120, 80});
    sketch.shapes["merge"] = diamond({200, 300, 120, 80});
    sketch.conventions = {Flow::Down, true};
    for (const char* step : {"left", "right"}) {
        sketch.connect(on("split"), on(step));
        sketch.connect(on(step), on("merge"));
    }
    EXPECT_EQ(sketch.points(0), (Points{{200, 40}, {60, 40}, {60, 160}}));
    EXPECT_EQ(sketch.points(1), (Points{{60, 220}, {60, 340}, {200, 340}}));
    EXPECT_EQ(sidesOf(sketch.points(2)), std::pair(Right, Top));
    EXPECT_EQ(sidesOf(sketch.points(3)), std::pair(Bottom, Right));
}

TEST(PortPreferences, ALoopGoesRoundTheOutsideAndKeepsWellAway) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {0, 120, 120, 60}}};
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("a"), on("b"));
    sketch.connect(on("b"), on("a"));
    EXPECT_EQ(sketch.points(0), (Points{{60, 60}, {60, 120}}));
    EXPECT_EQ(sketch.points(1), (Points{{120, 150}, {150, 150}, {150, 30}, {120, 30}}));
}

TEST(PortPreferences, NoSideCarriesBothAnIncomingAndAnOutgoingConnector) {
    Sketch sketch{{"in", {-300, -150, 120, 60}}, {"a", {0, 0, 120, 60}}, {"out", {0, -150, 120, 60}}};
    sketch.connect(on("in"), on("a"));
    sketch.connect(on("a"), on("out"));
    EXPECT_EQ(sidesOf(sketch.points(1)).first, Top);
    EXPECT_EQ(sidesOf(sketch.points(0)).second, Left);
}

TEST(PortPreferences, AShapeOnAnothersBorderIsLeftAwayFromIt) {
    Sketch sketch{{"host", {0, 0, 120, 80}}, {"event", {70, 62, 36, 36}}, {"next", {300, 120, 120, 80}}};
    sketch.conventions.flow = Flow::Right;
    sketch.connect(on("event"), on("next"));
    EXPECT_EQ(sidesOf(sketch.points()), std::pair(Bottom, Left));
}

TEST(PortPreferences, APinAtTheEndOfASlantedSideStaysOnThatSide) {
    Sketch sketch{{"b", {-60, -200, 120, 60}}};
    sketch.shapes["a"] = {.box = {0, 0, 130, 90}, .outline = {{20, 0}, {130, 0}, {110, 90}, {0, 90}}};
    sketch.connect(pinned("a", Top, 0), on("b"));
    EXPECT_EQ(sketch.points().front(), (Point{20, 0}));
}

TEST(SoftObstacles, AreGoneRoundUnlessThatTakesALongDetour) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {0, 300, 120, 60}}};
    sketch.connect(on("a"), on("b"));
    sketch.shapes["text"] = {{40, 150, 40, 15}, Role::Soft};
    EXPECT_EQ(sketch.points(), (Points{{36, 60}, {36, 300}}));
    sketch.shapes["text"].box = {-20, 150, 160, 15};
    EXPECT_TRUE(
        std::ranges::any_of(sketch.points(), [](Point point) { return std::abs(point.x - 60) > 80; }));
    sketch.shapes["text"].box = {-1000, 150, 2000, 15};
    EXPECT_EQ(sketch.route(), (Route{Status::Ok, {{60, 60}, {60, 300}}}));
}

TEST(Pools, AConnectorBetweenLanesCrossesThoseBetween) {
    Sketch sketch{{"a", {20, 20, 100, 60}}, {"wall", {20, 120, 100, 60}}, {"b", {20, 220, 100, 60}}};
    for (const int lane : {0, 1, 2})
        sketch.shapes[std::to_string(lane)] = {{0, 100.0 * lane, 600, 100}, Role::Container};
    sketch.connect(on("a"), on("b"));
    for (const Point point : sketch.points())
        EXPECT_GT(point.x, 0);
}

TEST(Pools, AStepLiesInTheWidestGapBetweenBorders) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {200, 160, 120, 60}}};
    sketch.shapes["frame"] = {{-20, -20, 400, 105}, Role::Container};
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("a"), on("b"));
    EXPECT_GT(sketch.points()[1].y, 100);
}

TEST(AnyAngle, LinesBetweenOnePairLieSideBySide) {
    for (const Style style : {Style::Straight, Style::Direct}) {
        Sketch sketch{{"a", {0, 0, 100, 60}}, {"b", {300, 0, 100, 60}}};
        sketch.connect(on("a"), on("b"), style);
        sketch.connect(on("b"), on("a"), style);
        EXPECT_EQ(sketch.points(0), (Points{{100, 22}, {300, 22}}));
        EXPECT_EQ(sketch.points(1), (Points{{300, 38}, {100, 38}}));
    }
}

TEST(KeptRoutes, StayAsTheyAreAndOthersMakeWay) {
    Sketch sketch{{"a", {0, 0, 100, 60}}, {"b", {400, 0, 100, 60}}};
    const Points kept{{100, 30}, {400, 30}};
    sketch.connect(on("a"), on("b")).kept = kept;
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points(0), kept);
    EXPECT_GE(std::abs(sketch.points(1)[0].y - 30), 8);
    sketch.shapes["wall"] = {{200, 0, 100, 60}};
    EXPECT_EQ(sketch.route(0), (Route{Status::Ok, kept}));
}

TEST(Detours, AreTakenWithWaypointsAndWhenTight) {
    for (const bool tight : {false, true}) {
        Sketch sketch{{"a", {0, 0, 100, 60}}, {"b", {600, 0, 100, 60}}};
        if (tight)
            sketch.shapes["lid"] = {{708, 0, 100, 60}};
        Connector& connector = sketch.connect(pinned("a", Right), pinned("b", Right));
        if (!tight)
            connector.via = {{150, 30}};
        for (const double x : {380, 390, 400, 410, 420})
            sketch.connect(loose(x, 0), loose(x, 60));
        EXPECT_EQ(sketch.route().status, tight ? Status::Tight : Status::Ok);
        EXPECT_EQ(sketch.verdict().crossings, 0) << sketch.route();
    }
}

} // namespace elbowroom::routing
