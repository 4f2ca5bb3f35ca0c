// Where routes leave and enter their shapes.

#include "routing/sketch.h"

namespace elbowroom::routing {

TEST(Ends, FreeEndsTakeTheMiddlesOfSides) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {300, 200, 80, 40}}};
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points(), (Points{{80, 20}, {340, 20}, {340, 200}}));
}

TEST(Ends, FreeEndsSlideToMakeARouteStraight) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {6, 150, 80, 40}}};
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points(), (Points{{43, 40}, {43, 150}}));
}

TEST(Ends, AStraightRouteSlidesPastABox) {
    Sketch sketch{{"a", {0, 0, 120, 40}}, {"b", {0, 200, 120, 40}}, {"c", {-20, 100, 90, 40}}};
    sketch.connect(on("a"), on("b"));
    EXPECT_EQ(sketch.points(), (Points{{80, 40}, {80, 200}}));
}

TEST(Ends, AFreeEndAbsorbsASmallStep) {
    Sketch sketch{{"a", {0, 0, 80, 80}}, {"b", {400, 200, 80, 40}}, {"c", {150, 35, 100, 400}}};
    sketch.connect(on("a", Side::Right), pinned("b", Side::Top));
    EXPECT_EQ(sketch.points(), (Points{{80, 25}, {440, 25}, {440, 200}}));
}

TEST(Ends, PinsAreKeptOffTheGrid) {
    Sketch sketch{{"a", {1.5, 2.25, 80, 40}}, {"b", {203.1, 170.7, 50, 30}}};
    sketch.connect(pinned("a", Side::Bottom, 0.25), pinned("b", Side::Left, 0.1));
    EXPECT_EQ(sketch.points(), (Points{{21.5, 42.25}, {21.5, 173.7}, {203.1, 173.7}}));
}

TEST(Ends, PinsThatDifferByRoundingGiveNoStep) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {200, 0.02, 80, 40}}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left));
    EXPECT_EQ(sketch.points(), (Points{{80, 20}, {200, 20}}));
}

TEST(Ends, ARouteMeetsTheRealOutline) {
    Sketch sketch{{"b", {300, 0, 80, 40}}};
    sketch.shapes["a"] = diamond({0, 0, 120, 80});
    sketch.connect(pinned("a", Side::Right, 0.25), on("b"));
    EXPECT_EQ(sketch.points(), (Points{{90, 20}, {300, 20}}));
}

TEST(Ends, BranchesOfADecisionTakeSeparateCorners) {
    Sketch sketch{{"near", {250, 10, 80, 60}}, {"far", {250, 200, 80, 60}}, {"farther", {450, 200, 80, 60}}};
    sketch.shapes["d"] = diamond({0, 0, 120, 80});
    for (const char* target : {"near", "far", "farther"})
        sketch.connect(on("d"), on(target));
    std::set<std::pair<double, double>> starts;
    for (int i = 0; i < 3; ++i)
        starts.emplace(sketch.points(i)[0].x, sketch.points(i)[0].y);
    EXPECT_EQ(starts, (std::set<std::pair<double, double>>{{120, 40}, {60, 80}, {60, 0}}));
}

TEST(Ends, CloseShapesShareTheGap) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {94, 30, 80, 40}}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left));
    EXPECT_EQ(sketch.route(), (Route{Status::Ok, {{80, 20}, {87, 20}, {87, 50}, {94, 50}}}));
}

TEST(Ends, ALooseEndIsMetExactly) {
    Sketch sketch{{"a", {0, 0, 80, 40}}};
    sketch.connect(on("a"), loose(85, 11));
    sketch.connect(loose(-100, 300), loose(-50.5, 400));
    EXPECT_EQ(sketch.points(0), (Points{{80, 11}, {85, 11}}));
    EXPECT_EQ(sketch.points(1).size(), 3U);
    EXPECT_EQ(sketch.verdict().faults(), 0);
}

TEST(Ends, ALoopGoesWhereThereIsRoom) {
    Sketch sketch{{"a", {0, 0, 80, 80}},
                  {"r", {92, -40, 40, 160}},
                  {"b", {-40, 92, 120, 40}},
                  {"t", {-40, -52, 120, 40}}};
    sketch.connect(on("a"), on("a"));
    EXPECT_EQ(sketch.points(), (Points{{0, 25}, {-20, 25}, {-20, 55}, {0, 55}}));
}

TEST(Ends, EndsOnOnePointStillMakeAVisibleRoute) {
    Sketch sketch{{"a", {0, 0, 80, 40}}};
    sketch.connect(pinned("a", Side::Top), pinned("a", Side::Top));
    sketch.connect(loose(300, 300), loose(300, 300));
    sketch.connect(loose(80, 20), pinned("a", Side::Right));
    EXPECT_EQ(sketch.verdict().faults(), 0);
    for (int i = 0; i < 3; ++i)
        EXPECT_GE(sketch.points(i).size(), 5U) << i;
}

TEST(Ends, ShapesThatTouchOverlapOrCoincideStayAttached) {
    for (const Box other :
         {Box{80, 0, 80, 40}, Box{30, 10, 80, 40}, Box{0, 0, 80, 40}, Box{20, 10, 20, 20}}) {
        Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", other}};
        sketch.connect(on("a"), on("b"));
        EXPECT_EQ(sketch.verdict().faults(), 0) << other.x;
        EXPECT_EQ(sketch.route().status, Status::Ok) << other.x;
    }
}

TEST(Ends, AMemberMeetsItsContainerFromInside) {
    Sketch sketch{{"frame", {0, 0, 400, 300}}, {"a", {50, 100, 80, 40}}};
    sketch.connect(on("a"), on("frame"));
    EXPECT_EQ(sketch.points(), (Points{{50, 120}, {0, 120}}));
}

TEST(Ends, AnEndLiesLooseUntilItsShapeArrives) {
    Sketch sketch{{"a", {0, 0, 80, 40}}};
    sketch.connect(on("a"), {.shape = "late", .point = {200, 20}});
    Router router = sketch.routed();
    EXPECT_EQ(router.route("0").points, (Points{{80, 20}, {200, 20}}));
    router.setShape("late", {{5000, 0, 80, 40}});
    router.update();
    EXPECT_EQ(router.route("0").points, (Points{{80, 20}, {5000, 20}}));
}

} // namespace elbowroom::routing
