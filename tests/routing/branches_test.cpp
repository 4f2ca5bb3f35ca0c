#include "routing/sketch.h"

#include <gtest/gtest.h>

namespace elbowroom::routing {

namespace {

End onConnector(const std::string& id, Point aim = {}) {
    return {.point = aim, .connector = id};
}

/// Connector 0 runs straight down at x = 60, and connector 1 comes from the right to end on it.
Sketch sideBranch(Point aim = {}) {
    Sketch sketch{{"top", {0, 0, 120, 60}},
                  {"bottom", {0, 300, 120, 60}},
                  {"side", {240, 120, 120, 60}},
                  {"far", {120, 420, 120, 60}}};
    sketch.connect(on("top"), on("bottom"));
    sketch.connect(on("side"), onConnector("0", aim));
    return sketch;
}

} // namespace

TEST(Branches, MeetTheirHostAtARightAngleNearTheirOtherEnd) {
    EXPECT_EQ(sideBranch().points(1), (Points{{240, 150}, {60, 150}}));
}

TEST(Branches, MeetTheirHostNearTheirAimButClearOfItsArrowhead) {
    EXPECT_EQ(sideBranch({70, 220}).points(1).back(), (Point{60, 220}));
    const Points points = sideBranch({70, 900}).points(1);
    EXPECT_EQ(points.back(), (Point{60, 280}));
    EXPECT_EQ(points.rbegin()[1].y, 280);
}

TEST(Branches, CanHaveBranches) {
    Sketch sketch = sideBranch();
    sketch.connect(onConnector("1"), on("far"));
    EXPECT_EQ(sketch.points(2), (Points{{180, 150}, {180, 420}}));
    EXPECT_FALSE(sketch.routed().isDangling("2"));
}

TEST(Branches, FollowEditsAsIfRoutedAfresh) {
    Sketch sketch = sideBranch();
    sketch.connect(onConnector("1"), on("far"));
    Router router = sketch.routed();
    Dice dice(5);
    for (int step = 0; step < 60; ++step) {
        const scenes::Routes before = scenes::routesOf(router, sketch);
        auto& [id, shape] = *std::next(sketch.shapes.begin(), step % 4);
        shape.box.x += dice.between(-60, 60);
        router.setShape(id, shape);
        if (step % 7 == 0) {
            sketch.connectors["1"].to = step % 2 == 0 ? on("bottom") : onConnector("0");
            router.setConnector("1", sketch.connectors["1"]);
        }
        const Update update = router.update();
        ASSERT_EQ(scenes::routesOf(router, sketch), scenes::routesOf(sketch.routed(), sketch)) << step;
        for (const auto& [name, route] : before)
            EXPECT_TRUE(route == router.route(name) || std::ranges::count(update.changed, name) == 1) << step;
    }
}

TEST(Branches, InACircleOrWithoutAHostDangle) {
    Sketch sketch = sideBranch();
    sketch.connect(on("far"), onConnector("3", {500, 500}));
    sketch.connect(on("side"), onConnector("2", {600, 300}));
    sketch.connect(on("top"), onConnector("nothing", {-200, 30}));
    sketch.connect(on("top"), on("nothing"));
    const Router router = sketch.routed();
    EXPECT_EQ(router.route("4").points.back(), (Point{-200, 30}));
    for (const char* id : {"0", "1"})
        EXPECT_FALSE(router.isDangling(id)) << id;
    for (const char* id : {"2", "3", "4", "5"})
        EXPECT_TRUE(router.isDangling(id)) << id;
}

TEST(Rows, AreMetLevelOnTheBetterSide) {
    Sketch sketch{{"table", {200, 0, 120, 120}}, {"left", {0, 200, 80, 40}}, {"right", {400, -100, 80, 40}}};
    sketch.shapes["table"].rows = {{"id", 40}, {"name", 100}};
    sketch.connect({.shape = "table", .row = "id"}, on("left"));
    sketch.connect(on("right"), {.shape = "table", .row = "name"});
    sketch.connect(on("right"), {.shape = "table", .row = "id"}, Style::Straight);
    sketch.connect(on("right"), {.shape = "table", .row = "nothing"});
    EXPECT_EQ(sketch.points(0).front(), (Point{200, 40}));
    EXPECT_EQ(sketch.points(1).back(), (Point{320, 100}));
    EXPECT_EQ(sketch.points(2).back(), (Point{320, 40}));
    EXPECT_FALSE(sketch.routed().isDangling("0"));
    EXPECT_TRUE(sketch.routed().isDangling("3"));
}

} // namespace elbowroom::routing
