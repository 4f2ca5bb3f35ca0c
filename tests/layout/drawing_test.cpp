#include <elbowroom/layout.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace elbowroom::layered {
namespace {

bool boxesOverlap(const Box& a, const Box& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

bool liesIn(routing::Point point, const Box& box) {
    return boxesOverlap({point.x - 0.1, point.y - 0.1, 0.2, 0.2}, box);
}

Graph labelledGraph(unsigned seed) {
    std::mt19937 random(seed);
    Graph graph{.flow = static_cast<Flow>(seed % 4), .trunks = seed % 2 == 0};
    graph.nodes.push_back({.padding = {20, 40, 20, 20}});
    for (int node = 1; node < 12; ++node) {
        graph.nodes.push_back(
            {.size = {120, 60}, .parent = node > 7 ? 0 : none, .decision = random() % 4 == 0});
        if (node > 1)
            graph.links.push_back(
                {.from = 1 + static_cast<int>(random() % (node - 1)), .to = node, .label = {40, 16}});
    }
    return graph;
}

TEST(Drawing, HasRoutesBetweenTheirNodesAndLabelsClearOfThem) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        const Graph graph = labelledGraph(seed);
        const Drawing drawing = draw(graph).value();
        ASSERT_EQ(drawing.links.size(), graph.links.size());
        for (std::size_t link = 0; link < graph.links.size(); ++link) {
            const auto& [route, label] = drawing.links[link];
            EXPECT_EQ(route.status, routing::Status::Ok) << seed;
            EXPECT_TRUE(liesIn(route.points.front(), drawing.nodes[graph.links[link].from])) << seed;
            EXPECT_TRUE(liesIn(route.points.back(), drawing.nodes[graph.links[link].to])) << seed;
            EXPECT_EQ(label.width, 40);
            for (std::size_t node = 1; node < graph.nodes.size(); ++node)
                EXPECT_FALSE(boxesOverlap(label, drawing.nodes[node])) << seed;
        }
    }
}

TEST(Drawing, PutsTheLabelsOfAForkInARow) {
    Graph graph{.trunks = true, .nodes = std::vector<Node>(4, {.size = {120, 40}})};
    for (int child = 1; child < 4; ++child)
        graph.links.push_back({.from = 0, .to = child, .label = {60, 16}});
    const Drawing drawing = draw(graph).value();
    for (const auto& [route, label] : drawing.links) {
        EXPECT_NEAR(label.y, drawing.links[0].label.y, 0.1);
        EXPECT_NEAR(label.x + label.width / 2, route.points.back().x, 0.1);
    }
}

TEST(Drawing, KeepsTheLabelOfALoopOffItsNodeBetweenOtherLoops) {
    Graph graph{.trunks = true, .nodes = {}, .links = {}, .spacing = {30, 40}};
    graph.nodes.assign(4, {.size = {80, 40}, .stretches = true});
    for (const auto& [from, to] : {std::pair(0, 1), {1, 2}, {2, 3}, {2, 1}, {3, 1}, {2, 2}})
        graph.links.push_back({.from = from, .to = to, .label = {115, 18}});
    const Drawing drawing = draw(graph).value();
    for (const DrawnLink& link : drawing.links)
        for (const Box& node : drawing.nodes)
            EXPECT_FALSE(boxesOverlap(link.label, node));
}

TEST(Drawing, PutsLinkedRowsLevel) {
    const Graph graph{.flow = Flow::Right,
                      .nodes = {{.size = {120, 200}}, {.size = {120, 100}}},
                      .links = {{.from = 0, .to = 1, .fromRow = 173, .toRow = 30}}};
    const Drawing drawing = draw(graph).value();
    ASSERT_EQ(drawing.links[0].route.points.size(), 2);
    EXPECT_EQ(drawing.links[0].route.points[0].y, drawing.nodes[0].y + 173);
    EXPECT_EQ(drawing.links[0].route.points[1].y, drawing.nodes[1].y + 30);
}

TEST(Drawing, CanBeStoppedAndCanBeEmpty) {
    EXPECT_FALSE(draw(labelledGraph(0), [](double) { return false; }));
    EXPECT_TRUE(draw({}).value().nodes.empty());
}

TEST(Drawing, RefusesAGraphThatIsNotSound) {
    EXPECT_THROW(draw({.nodes = {{.size = {10, 10}}}, .links = {{.from = 0, .to = 1}}}),
                 std::invalid_argument);
    EXPECT_THROW(draw({.nodes = {{.size = {10, 10}, .parent = 0}}}), std::invalid_argument);
    EXPECT_THROW(draw({.nodes = {{.size = {std::nan(""), 10}}}}), std::invalid_argument);
}

} // namespace
} // namespace elbowroom::layered
