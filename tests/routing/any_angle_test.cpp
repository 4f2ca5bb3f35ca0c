// Direct and straight connectors.

#include "routing/sketch.h"

namespace elbowroom::routing {

TEST(Direct, InTheOpenItAimsFromCentreToCentre) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {400, 100, 80, 40}}};
    sketch.connect(on("a"), on("b"), Style::Direct);
    EXPECT_EQ(sketch.points(), (Points{{80, 30}, {400, 110}}));
}

TEST(Direct, ItBendsAtTheCornersOfAZone) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {400, 0, 80, 40}}, {"c", {203, -7, 80, 140}}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left), Style::Direct);
    EXPECT_EQ(sketch.route(), (Route{Status::Ok, {{80, 20}, {193, -17}, {293, -17}, {400, 20}}}));
    EXPECT_GT(sketch.routed().stages("0").raw.size(), 12U);
}

TEST(Direct, ItFindsADoorNarrowerThanACell) {
    Sketch sketch{{"a", {0, 0, 80, 40}},
                  {"b", {400, 0, 80, 40}},
                  {"above", {200, -2000, 40, 2063}},
                  {"below", {200, 85, 40, 2000}}};
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left), Style::Direct);
    EXPECT_EQ(sketch.route(), (Route{Status::Ok, {{80, 20}, {190, 73}, {250, 73}, {400, 20}}}));
}

TEST(Direct, ItPassesThroughItsWaypoints) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {400, 0, 80, 40}}};
    sketch.connect(on("a"), on("b"), Style::Direct).via = {{240, 220}};
    EXPECT_EQ(sketch.points(), (Points{{60, 40}, {240, 220}, {420, 40}}));
}

TEST(Direct, AmongManyShapesItEntersNoZone) {
    Scene scene = scenes::scatter(60);
    for (auto& [id, connector] : scene.connectors)
        connector.style = Style::Direct;
    for (const auto& [id, route] : scenes::routesOf(scene.routed(), scene))
        EXPECT_EQ(route.status, Status::Ok) << id;
}

TEST(Straight, ItAvoidsNothingAndEndsOnTheOutline) {
    Sketch sketch{{"b", {400, 0, 80, 80}}, {"c", {200, 0, 80, 80}}};
    sketch.shapes["a"] = diamond({0, 0, 80, 80});
    sketch.connect(on("a"), on("b"), Style::Straight);
    sketch.connect(on("a"), loose(140, 140), Style::Straight);
    EXPECT_EQ(sketch.route(0), (Route{Status::Ok, {{80, 40}, {400, 40}}}));
    EXPECT_EQ(sketch.points(1), (Points{{60, 60}, {140, 140}}));
}

TEST(Straight, ALoopIsStillVisible) {
    Sketch sketch{{"a", {0, 0, 80, 40}}};
    sketch.connect(on("a"), on("a"), Style::Straight);
    EXPECT_EQ(sketch.points().size(), 4U);
}

} // namespace elbowroom::routing
