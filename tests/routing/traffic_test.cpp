// What routes do about each other.

#include "routing/sketch.h"

namespace elbowroom::routing {

TEST(Traffic, StepsShareAChannelInTheOrderThatDoesNotCross) {
    Sketch sketch{
        {"a", {0, 0, 60, 40}}, {"b", {0, 80, 60, 40}}, {"c", {260, 200, 60, 40}}, {"d", {260, 280, 60, 40}}};
    sketch.connect(pinned("a", Side::Right), pinned("c", Side::Left));
    sketch.connect(pinned("b", Side::Right), pinned("d", Side::Left));
    EXPECT_EQ(sketch.points(0)[1].x, 164);
    EXPECT_EQ(sketch.points(1)[1].x, 156);
}

TEST(Traffic, ConnectorsBetweenOnePairLieSideBySide) {
    Sketch sketch{{"a", {0, 0, 80, 100}}, {"b", {300, 0, 80, 100}}};
    std::set<double> levels;
    for (int i = 0; i < 3; ++i)
        sketch.connect(on(i == 0 ? "b" : "a"), on(i == 0 ? "a" : "b"));
    for (int i = 0; i < 3; ++i)
        levels.insert(sketch.points(i)[0].y);
    EXPECT_EQ(levels, (std::set<double>{34, 50, 66}));
    EXPECT_EQ(sketch.verdict().bends, 0);
}

TEST(Traffic, ConnectorsBetweenOnePairStayApartHoweverLittleOfTheSidesFaceEachOther) {
    for (int shared = 0; shared <= 40; ++shared) {
        Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {300, 60.0 - shared, 120, 60}}};
        sketch.connect(on("a"), on("b"));
        sketch.connect(on("b"), on("a"));
        EXPECT_EQ(sketch.verdict().overlaps, 0) << shared;
        EXPECT_EQ(sketch.verdict().crossings, 0) << shared;
    }
}

TEST(Traffic, AFanHasNoCrossingAndItsStraightRouteStaysInTheMiddle) {
    Sketch sketch{{"hub", {300, 0, 140, 40}}};
    for (const int column : {2, 5, 0, 3, 1, 4}) {
        sketch.shapes[std::to_string(column)] = {{150.0 * column + 20, 200, 100, 40}};
        sketch.connect(on("hub", Side::Bottom), on(std::to_string(column), Side::Top));
    }
    const scenes::Verdict verdict = sketch.verdict();
    EXPECT_EQ(verdict.crossings, 0);
    EXPECT_EQ(verdict.crowded, 0);
    EXPECT_EQ(sketch.points(0), (Points{{370, 40}, {370, 200}}));
}

TEST(Traffic, OfTwoEqualWaysTheOneThatCrossesNothingIsTaken) {
    for (const double top : {-100.0, 230.0}) {
        Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {400, 300, 80, 40}}};
        sketch.connect(on("a"), on("b"));
        sketch.connect(loose(240, top), loose(240, top + 200));
        const scenes::Verdict verdict = sketch.verdict();
        EXPECT_EQ(verdict.crossings, 0) << top;
        EXPECT_EQ(verdict.bends, 1) << top;
    }
}

TEST(Traffic, ADetourCountsEachLineOfABundleThatIsNoTrunk) {
    for (const auto& [bundled, single] : {std::pair("above", "below"), {"below", "above"}}) {
        Sketch sketch{{"a", {0, 0, 80, 40}},
                      {"b", {400, 300, 80, 40}},
                      {"middle", {200, 150, 80, 40}},
                      {"above", {200, -600, 80, 40}},
                      {"below", {200, 900, 80, 40}}};
        sketch.conventions.trunks = true;
        sketch.connect(on("a"), on("b"));
        for (const char* end : {bundled, bundled, single})
            sketch.connect(on("middle"), on(end));
        EXPECT_EQ(sketch.verdict().crossings, 1) << bundled;
    }
}

TEST(Traffic, ConnectorsOnOnePinShareIt) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {300, -150, 80, 40}}, {"c", {300, 150, 80, 40}}};
    sketch.connect(pinned("a", Side::Right), on("b"));
    sketch.connect(pinned("a", Side::Right), on("c"));
    EXPECT_EQ(sketch.points(0)[0], (Point{80, 20}));
    EXPECT_EQ(sketch.points(1)[0], (Point{80, 20}));
    EXPECT_EQ(sketch.verdict().bends, 2);
}

TEST(Traffic, GapsShrinkInANarrowCorridorBeforeClearanceGivesWay) {
    for (const auto& [corridor, isTight] : {std::pair{40.0, false}, {20.0, true}}) {
        Sketch sketch{{"a", {0, -50, 80, 100}},
                      {"b", {400, -50, 80, 100}},
                      {"above", {200, -5000 - corridor / 2, 80, 5000}},
                      {"below", {200, corridor / 2, 80, 5000}}};
        for (int i = 0; i < 5; ++i)
            sketch.connect(on("a"), on("b"));
        const scenes::Verdict verdict = sketch.verdict();
        EXPECT_EQ(verdict.faults() + verdict.overlaps + verdict.blocked, 0) << corridor;
        EXPECT_EQ(verdict.tight > 0, isTight) << corridor;
    }
}

TEST(Traffic, BenchmarkScenesHaveNoFaultAndNoOverlap) {
    for (const Scene& scene : {scenes::flow(200), scenes::scatter(100), scenes::tangle(40)}) {
        const scenes::Verdict verdict = scenes::judge(scene);
        EXPECT_EQ(verdict.faults() + verdict.blocked + verdict.tight + verdict.overlaps, 0);
    }
}

TEST(Traffic, NegotiationRemovesOverAThirdOfTheCrossings) {
    const Scene scene = scenes::scatter(100);
    scenes::Routes alone;
    for (const auto& [id, connector] : scene.connectors) {
        Scene lone = scene;
        lone.connectors = {{id, connector}};
        alone[id] = lone.routed().route(id);
    }
    EXPECT_LT(3 * scenes::judge(scene).crossings, 2 * scenes::judge(scene, alone).crossings);
}

TEST(Traffic, HundredsOfConnectorsAmongAFewShapesStayWellFormed) {
    Dice dice(3);
    Scene scene;
    for (int i = 0; i < 8; ++i)
        scene.shapes[Scene::nameOf(i)] = {{250.0 * i, 0, 80, 1000}};
    for (int i = 0; i < 200; ++i)
        scene.link(i % 8, dice.between(0, 7));
    const scenes::Verdict verdict = scenes::judge(scene);
    EXPECT_EQ(verdict.faults() + verdict.blocked + verdict.overlaps, 0);
}

} // namespace elbowroom::routing
