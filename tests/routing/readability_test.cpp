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

TEST(Readability, ALongLinkLeavesByASideOnlyToPassAShape) {
    Sketch sketch{{"from", {0, 0, 120, 60}}, {"to", {90, 260, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("from"), on("to"));
    EXPECT_EQ(sidesOf(sketch.points()), std::pair(Side::Bottom, Side::Top));
    sketch.shapes["between"] = {{0, 130, 210, 60}};
    EXPECT_NE(sidesOf(sketch.points()).first, Side::Bottom);
}

TEST(Readability, ALinkAndALoopDoNotMeetHeadOn) {
    Sketch sketch{
        {"above", {-200, 0, 120, 60}}, {"step", {0, 150, 120, 60}}, {"below", {-200, 300, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("above", Side::Bottom), on("step", Side::Left));
    sketch.connect(on("below", Side::Top), on("step", Side::Left));
    EXPECT_LT(sketch.points(0).back().y, sketch.points(1).back().y);
}

TEST(Readability, LabelledLinksBothWaysLeaveRoomForTheirLabels) {
    Sketch sketch{{"left", {-200, 0, 190, 200}},
                  {"right", {170, 0, 190, 200}},
                  {"a", {0, 0, 160, 60}},
                  {"b", {0, 140, 160, 60}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("a", Side::Bottom), on("b", Side::Top)).labelled = true;
    sketch.connect(on("b", Side::Top), on("a", Side::Bottom)).labelled = true;
    EXPECT_NEAR(std::abs(sketch.points(0)[0].x - sketch.points(1)[0].x), 56, 0.1);
}

TEST(Readability, TheBarOfALabelledForkLeavesTheChannelToItsLabels) {
    Sketch sketch{{"root", {100, 0, 120, 60}}, {"a", {0, 160, 120, 60}}, {"b", {200, 160, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("root"), on("a"));
    sketch.connect(on("root"), on("b"));
    EXPECT_EQ(sketch.points(0)[1].y, 110);
    sketch.connectors["1"].labelled = true;
    EXPECT_EQ(sketch.points(0)[1].y, 80);
}

TEST(Readability, ALineDoesNotArriveThroughANoteOnItsShape) {
    Sketch sketch{{"step", {0, 0, 120, 60}}, {"note", {100, -10, 120, 80}}, {"from", {100, 200, 120, 60}}};
    sketch.connect(on("from", Side::Top), on("step"));
    EXPECT_NE(sidesOf(sketch.points()).second, Side::Right);
}

TEST(Readability, AnEndAtAWholeTableAvoidsTheRowsThatOthersEndAt) {
    Sketch sketch{{"a", {0, 30, 120, 60}}, {"b", {0, 200, 120, 60}}};
    sketch.shapes["table"] = {.box = {300, 0, 120, 120}, .rows = {{"x", 45}, {"y", 75}, {"z", 105}}};
    sketch.connect(on("a"), on("table", Side::Left));
    EXPECT_EQ(sketch.points().back().y, 60);
    sketch.connect(on("b"), {.shape = "table", .row = "z"});
    EXPECT_LT(sketch.points().back().y, 30);
}

TEST(Readability, ALoopGoesRoundRatherThanAcrossAShortAnswer) {
    Sketch sketch{{"read", {0, 0, 120, 40}},
                  {"done", {190, 110, 120, 40}},
                  {"wide", {-130, 230, 250, 40}},
                  {"again", {0, 330, 120, 40}}};
    sketch.shapes["ask"] = diamond({0, 100, 120, 60});
    sketch.conventions.flow = Flow::Down;
    sketch.connect(on("again"), on("read"));
    sketch.connect(on("read"), on("ask"));
    sketch.connect(on("ask"), on("done")).labelled = true;
    sketch.connect(on("ask"), on("wide")).labelled = true;
    sketch.connect(on("wide"), on("again"));
    EXPECT_EQ(sketch.verdict().crossings, 0) << sketch.route();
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
