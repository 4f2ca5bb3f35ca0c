#include "routing/sketch.h"

#include <gtest/gtest.h>

namespace elbowroom::routing {

namespace {

double lengthOfLastSegment(const Points& points) {
    return std::abs(points.back().x - points.rbegin()[1].x) +
           std::abs(points.back().y - points.rbegin()[1].y);
}

/// A decision with one answer to the right, and another to a step below that lies `aside` to the right.
Sketch twoAnswers(double aside) {
    Sketch sketch{
        {"before", {240, 80, 120, 60}}, {"no", {460, 190, 120, 60}}, {"yes", {240 + aside, 310, 120, 60}}};
    sketch.shapes["ask"] = diamond({240, 180, 120, 80});
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("ask"), on("no")).labelled = true;
    sketch.connect(on("ask"), on("yes")).labelled = true;
    sketch.connect(on("before"), on("ask"));
    return sketch;
}

} // namespace

TEST(Readability, NoConnectorBothForksAndJoins) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
        for (const Scene& scene :
             {asFlowchart(scenes::flow(100, seed)), asFlowchart(scenes::scatter(50, seed))}) {
            const scenes::Routes routes = scenes::routesOf(scene.routed(), scene);
            for (const auto& entry : routes) {
                const Points& own = entry.second.points;
                const auto startsAlike = [&](const auto& other) {
                    return other.second.points.front() == own.front();
                };
                const auto endsAlike = [&](const auto& other) {
                    return other.second.points.back() == own.back();
                };
                EXPECT_FALSE(std::ranges::count_if(routes, startsAlike) > 1 &&
                             std::ranges::count_if(routes, endsAlike) > 1)
                    << "seed " << seed << ": " << entry.second;
            }
        }
    }
}

TEST(Readability, ABridgeBetweenTwoTrunksKeepsItsOwnArrowhead) {
    Sketch sketch{{"a", {0, 0, 120, 60}},
                  {"b", {160, 0, 120, 60}},
                  {"x", {0, 120, 120, 60}},
                  {"y", {160, 120, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("a"), on("x"));
    sketch.connect(on("b"), on("x"));
    sketch.connect(on("b"), on("y"));
    EXPECT_EQ(sketch.points(1).front(), sketch.points(2).front());
    EXPECT_NE(sketch.points(1).back(), sketch.points(0).back());
}

TEST(Readability, AnswersTakeDifferentCornersWhileOneIsFree) {
    for (const double aside : {0, 70, 90, 120}) {
        const Sketch sketch = twoAnswers(aside);
        EXPECT_EQ(sketch.points(0), (Points{{360, 220}, {460, 220}})) << aside;
        EXPECT_EQ(sidesOf(sketch.points(1)).first, Side::Bottom) << aside;
    }
}

TEST(Readability, ALoopTakesAFreeSideRatherThanJoinAnAnswerAtItsDecision) {
    Sketch sketch{{"revise", {0, 0, 120, 60}}, {"later", {400, 260, 120, 60}}};
    sketch.shapes["ask"] = diamond({0, 130, 120, 80});
    sketch.conventions = {Flow::Right, true};
    sketch.connect(on("ask"), on("revise")).labelled = true;
    sketch.connect(on("later"), on("revise"));
    EXPECT_NE(sidesOf(sketch.points(1)).second, sidesOf(sketch.points(0)).second);
}

TEST(Readability, TheLastSegmentHoldsItsArrowhead) {
    Sketch sketch{{"a", {0, 0, 120, 60}}, {"b", {200, 100, 120, 60}}};
    sketch.connect(on("a", Side::Bottom), on("b", Side::Top)).to.run = 26;
    EXPECT_GE(lengthOfLastSegment(sketch.points()), 26);
}

TEST(Readability, NoLineRunsAlongATitleBand) {
    Sketch sketch{{"outside", {0, 0, 120, 60}}, {"inside", {400, 140, 120, 60}}};
    sketch.shapes["frame"] = {{200, 16, 400, 240}, Role::Container};
    sketch.shapes["band"] = {{200, 16, 400, 28}, Role::Band};
    sketch.connect(on("outside", Side::Right), on("inside", Side::Top));
    const Points points = sketch.points();
    for (std::size_t i = 1; i < points.size(); ++i)
        EXPECT_FALSE(points[i].y == points[i - 1].y && points[i].x > 200 && points[i].y > 11 &&
                     points[i].y < 49)
            << sketch.route();
}

TEST(Readability, InAFlowchartParallelBarsUseTheirGap) {
    Sketch sketch{
        {"a", {0, 0, 80, 40}}, {"b", {120, 0, 80, 40}}, {"x", {300, 140, 80, 40}}, {"y", {420, 140, 80, 40}}};
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("a", Side::Bottom), on("x", Side::Top));
    sketch.connect(on("b", Side::Bottom), on("y", Side::Top));
    EXPECT_EQ(sketch.points(0)[1].y - sketch.points(1)[1].y, 20);
}

TEST(Readability, TheGridSearchMakesNoWorsePicture) {
    Scene scene = asFlowchart(scenes::flow(60, 1));
    const scenes::Verdict sparse = scenes::judge(scene);
    scene.conventions.search = Search::Grid;
    const scenes::Verdict grid = scenes::judge(scene);
    EXPECT_GT(scene.routed().stages(scene.connectors.begin()->first).step, 0);
    EXPECT_LE(grid.crossings, sparse.crossings + 1);
    EXPECT_LE(grid.bends, sparse.bends + 2);
}

} // namespace elbowroom::routing
