// Scenes that invite a search to flood the page. They are held to counts of work, not to times.

#include "routing/sketch.h"

namespace elbowroom::routing {

TEST(WorstCases, AHemmedInEndCostsLittleWhicheverEndItIs) {
    for (const int count : {100, 2'500}) {
        for (const auto& [gap, status] : {std::pair{8.0, Status::Tight}, {0.0, Status::Blocked}}) {
            for (const bool reversed : {false, true}) {
                Scene scene = scenes::hemmedIn(count, gap);
                if (reversed)
                    std::swap(scene.connectors["c"].from, scene.connectors["c"].to);
                Router router = scene.load();
                EXPECT_LT(router.update().expanded, 1'000U) << count << " shapes, gap " << gap;
                EXPECT_EQ(router.route("c").status, status);
            }
        }
    }
}

TEST(WorstCases, SoDoesAWallFarFromBothEnds) {
    for (const auto& [gap, status] : {std::pair{8.0, Status::Tight}, {0.0, Status::Blocked}}) {
        Scene scene = scenes::hemmedIn(2'500, 200);
        scene.shapes["target"].box = {-1'500, -1'500, 120, 60};
        scene.shapes["north"] = {{-2'600, -2'600, 2'100, 100}};
        scene.shapes["west"] = {{-2'600, -2'500, 100, 1'900}};
        scene.shapes["south"] = {{-2'600, -600, 2'100, 100}};
        scene.shapes["east"] = {{-600, -2'500, 100, 1'900 - gap}};
        Router router = scene.load();
        EXPECT_LT(router.update().expanded, 25'000U);
        EXPECT_EQ(router.route("c").status, status);
    }
}

TEST(WorstCases, AVeryLongWayPastAColumnTakesLittleSearchAndTwoBends) {
    Sketch sketch{};
    for (int step = 0; step < 1'000; ++step)
        sketch.shapes[std::to_string(step)] = {{0, 100.0 * step, 120, 60}};
    sketch.connect(on("0"), on("999"));
    Router router = sketch.load();
    EXPECT_LT(router.update().expanded, 200U);
    EXPECT_EQ(router.route("0").status, Status::Ok);
    EXPECT_EQ(router.route("0").points.size(), 4U);
}

TEST(WorstCases, HubsAndPilesTakeWorkInProportionToTheirSize) {
    for (const auto make : {scenes::hub, scenes::pile}) {
        const Update small = make(40, 1).load().update();
        const Update large = make(400, 1).load().update();
        EXPECT_LT(large.expanded, 500 * large.searched.size());
        EXPECT_LT(large.searched.size(), 11 * small.searched.size());
        if (make == scenes::pile) { // A small hub seeks few detours, so it is no measure for a large one.
            EXPECT_LT(large.expanded, 35 * small.expanded);
        }
    }
}

TEST(WorstCases, AStepOnADensePageSearchesAFewConnectors) {
    for (const Scene& scene : {scenes::scatter(300), asFlowchart(scenes::scatter(300))}) {
        Router router = scene.load();
        const Update fromNothing = router.update();
        constexpr std::size_t steps = 40;
        std::size_t expanded = 0;
        std::size_t searched = 0;
        for (const auto& [id, shape] : scenes::drags(scene, steps)) {
            router.setShape(id, shape);
            const Update update = router.update();
            expanded += update.expanded;
            searched += update.searched.size();
        }
        EXPECT_LT(3 * expanded, steps * fromNothing.expanded);
        EXPECT_LT(8 * searched, steps * scene.connectors.size());
    }
}

} // namespace elbowroom::routing
