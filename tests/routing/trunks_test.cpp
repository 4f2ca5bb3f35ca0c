#include "routing/geometry/cost_lines.h"
#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

/// The children's rows differ, so that each alone would turn at another height.
Sketch family() {
    Sketch sketch{{"parent", {200, 0, 120, 60}},
                  {"left", {0, 140, 120, 60}},
                  {"middle", {200, 140, 120, 60}},
                  {"right", {400, 200, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    for (const char* child : {"left", "middle", "right"})
        sketch.connect(on("parent"), on(child));
    return sketch;
}

bool runOnOneLine(const Points& a, const Points& b) {
    const auto shared = [](double a1, double a2, double b1, double b2) {
        return std::min(std::max(a1, a2), std::max(b1, b2)) - std::max(std::min(a1, a2), std::min(b1, b2));
    };
    for (std::size_t i = 1; i < a.size(); ++i) {
        for (std::size_t j = 1; j < b.size(); ++j) {
            const double across = shared(a[i - 1].x, a[i].x, b[j - 1].x, b[j].x);
            const double down = shared(a[i - 1].y, a[i].y, b[j - 1].y, b[j].y);
            if (std::min(across, down) == 0 && std::max(across, down) > 2)
                return true;
        }
    }
    return false;
}

} // namespace

TEST(Trunks, AFamilyHangsFromOneBar) {
    const Sketch sketch = family();
    EXPECT_EQ(sketch.points(0), (Points{{260, 60}, {260, 100}, {60, 100}, {60, 140}}));
    EXPECT_EQ(sketch.points(1), (Points{{260, 60}, {260, 140}}));
    EXPECT_EQ(sketch.points(2), (Points{{260, 60}, {260, 100}, {460, 100}, {460, 200}}));
}

TEST(Trunks, AChildInALowerRowHangsFromTheBarRatherThanSlipBetweenItsSiblings) {
    Sketch sketch{{"parent", {80, 0, 120, 60}},
                  {"a", {0, 120, 120, 60}},
                  {"b", {160, 120, 120, 60}},
                  {"low", {320, 300, 120, 60}}};
    sketch.conventions = {Flow::Down, true};
    for (const char* child : {"a", "b", "low"})
        sketch.connect(on("parent"), on(child));
    EXPECT_EQ(sketch.points(2), (Points{{140, 60}, {140, 90}, {380, 90}, {380, 300}}));
}

TEST(Trunks, ThoseThatArriveTogetherEndAtOnePoint) {
    Sketch sketch = family();
    for (auto& [id, connector] : sketch.connectors)
        std::swap(connector.from, connector.to);
    sketch.conventions.flow = Flow::Up;
    for (const int connector : {0, 1, 2})
        EXPECT_EQ(sketch.points(connector).back(), (Point{260, 60}));
}

TEST(Trunks, OneThatOptsOutOrLooksDifferentStaysApart) {
    for (const std::optional<std::uint32_t> group : {std::optional<std::uint32_t>(), {7}}) {
        Sketch sketch = family();
        sketch.connectors["2"].trunkGroup = group;
        EXPECT_EQ(sketch.points(0).front(), sketch.points(1).front());
        EXPECT_FALSE(runOnOneLine(sketch.points(2), sketch.points(1)));
    }
}

TEST(Trunks, TwoBetweenTheSameShapesStayApart) {
    Sketch sketch = family();
    sketch.connect(on("parent"), on("left"));
    EXPECT_FALSE(runOnOneLine(sketch.points(0), sketch.points(3)));
}

TEST(Trunks, ALineAcrossAForkCrossesItOnce) {
    Sketch sketch{
        {"a", {0, 0, 80, 40}}, {"b", {220, 0, 80, 40}}, {"x", {0, 100, 80, 40}}, {"y", {110, 100, 80, 40}}};
    sketch.conventions = {Flow::Down, true};
    sketch.connect(on("a"), on("x"));
    sketch.connect(on("a"), on("y"));
    sketch.connect(on("b"), on("x"));
    const bool passesAboveTheFork = sketch.points(2)[1].y < sketch.points(1)[1].y;
    EXPECT_EQ(sketch.points(2).back().x < sketch.points(0).back().x, passesAboveTheFork);
}

TEST(Trunks, ABarPlacedByHandIsJoinedByTheRest) {
    Sketch sketch = family();
    sketch.connectors["0"].via = {{.y = 120}};
    EXPECT_EQ(sketch.points(2)[1].y, 120);
}

TEST(Trunks, ALongConnectorThatMostlyFollowsOneSeeksNoDetour) {
    for (const double left : {0.0, 1e6, -1e6}) {
        const auto searchesAfterALineCrosses = [left](double length, double sharedLength) {
            Sketch sketch{{"hub", {left, 400, 120, 60}},
                          {"near", {left + sharedLength, 0, 120, 60}},
                          {"far", {left + length, 0, 120, 60}}};
            sketch.conventions = {Flow::Down, true};
            sketch.connect(on("near"), on("hub"));
            sketch.connect(on("far"), on("hub"));
            Router router = sketch.routed();
            router.setConnector("across", {loose(left + length - 200, 100), loose(left + length - 200, 600)});
            return std::ranges::count(router.update().searched, "1");
        };
        EXPECT_EQ(searchesAfterALineCrosses(4000, 3000), 0) << left;
        EXPECT_EQ(searchesAfterALineCrosses(4000, 500), 1) << left;
        EXPECT_EQ(searchesAfterALineCrosses(2000, 1500), 1) << left;
    }
}

TEST(Trunks, CostOneCrossingOverTheirOwnExtentFarFromTheOrigin) {
    const auto lineOver = [](Coord from, Coord to) {
        return CostLine{0, {toFine(from * pixel), toFine(to * pixel)}, pixel};
    };
    std::vector lines{lineOver(900'500, 900'700), lineOver(900'600, 900'800), lineOver(900'000, 900'100)};
    mergeCoincident(lines);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].extent.joined(lines[1].extent), lineOver(900'000, 900'800).extent);
}

TEST(Trunks, NeverSuggestALinkThatIsNotThere) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        for (const Scene& scene : {asFlowchart(scenes::flow(100, seed)),
                                   asFlowchart(scenes::scatter(50, seed)), scenes::dependencies(45, seed)}) {
            const scenes::Routes routes = scenes::routesOf(scene.routed(), scene);
            for (auto a = routes.begin(); a != routes.end(); ++a) {
                for (auto b = routes.begin(); b != a; ++b) {
                    const Points& first = a->second.points;
                    const Points& second = b->second.points;
                    const int commonEnds =
                        (first.front() == second.front()) + (first.back() == second.back());
                    ASSERT_EQ(runOnOneLine(first, second) ? 1 : 0, commonEnds)
                        << "seed " << seed << ": " << a->second << " and " << b->second;
                }
            }
        }
    }
}

} // namespace elbowroom::routing
