#include "base/plane.h"
#include "layout/layered.h"

#include <gtest/gtest.h>

#include <random>

namespace elbowroom::layered {
namespace {

/// A hub that asks each of three helpers, which each answer.
Graph requestsAndReplies(Flow flow) {
    Graph graph{
        .flow = flow, .trunks = true, .nodes = std::vector<Node>(4, {.size = {120, 40}, .stretches = true})};
    for (int helper = 1; helper < 4; ++helper) {
        graph.links.push_back({.from = 0, .to = helper, .label = {60, 16}});
        graph.links.push_back({.from = helper, .to = 0, .label = {80, 16}});
    }
    return graph;
}

/// Layers in containers, with labelled links between any two nodes of different layers.
Graph tangledLayers(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
    Graph graph{.flow = static_cast<Flow>(seed % 4), .trunks = true};
    for (int node = 0; node < 12; ++node) {
        if (node % 4 == 0)
            graph.nodes.push_back({.padding = {20, 40, 20, 20}, .titleWidth = 60});
        else
            graph.nodes.push_back(
                {.size = {80.0 + 20 * below(4), 40}, .parent = node / 4 * 4, .stretches = true});
    }
    for (int link = 0; link < 10; ++link)
        if (const int from = below(12), to = below(12); from / 4 != to / 4)
            graph.links.push_back({.from = from, .to = to, .label = {30.0 * below(4), 16}});
    return graph;
}

/// How far the two overlap on both axes. It is negative on an axis on which they are apart.
Size overlapOf(const Box& a, const Box& b) {
    return {std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x),
            std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y)};
}

bool liesOnBorder(routing::Point point, const Box& box) {
    const Size overlap = overlapOf({point.x, point.y, 0, 0}, box);
    const Size within = overlapOf({point.x, point.y, 0, 0}, plane::grownBy(box, -0.1, -0.1));
    return std::min(overlap.width, overlap.height) > -0.01 && std::min(within.width, within.height) < 0;
}

TEST(Guides, PutRequestsAndRepliesOnLinesOfTheirOwnWithTheLabelsInARow) {
    for (const Flow flow : {Flow::Down, Flow::Up}) {
        const Drawing drawing = draw(requestsAndReplies(flow)).value();
        for (const auto& [route, label] : drawing.links) {
            EXPECT_EQ(label.y, drawing.links[0].label.y);
            EXPECT_NE(std::ranges::find(route.points, plane::centreOf(label)), route.points.end());
        }
    }
}

TEST(Guides, AreNotUsedForAForkOrWhereTheGraphForbidsThem) {
    Graph graph = requestsAndReplies(Flow::Down);
    EXPECT_EQ(layOut(graph).routes.size(), 6U);
    graph.guidesLinks = false;
    EXPECT_TRUE(layOut(graph).routes.empty());
    graph.guidesLinks = true;
    std::erase_if(graph.links, [](const Link& link) { return link.to == 0; });
    EXPECT_TRUE(layOut(graph).routes.empty());
}

TEST(Guides, RunFromBorderToBorderClearOfLeavesAndOfEachOther) {
    std::size_t guided = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        const Graph graph = tangledLayers(seed);
        const auto [nodes, routes] = layOut(graph);
        std::vector<Box> others;
        for (const auto& [link, route] : routes) {
            EXPECT_TRUE(liesOnBorder(route.front(), nodes[graph.links[link].from].box));
            EXPECT_TRUE(liesOnBorder(route.back(), nodes[graph.links[link].to].box));
            const std::size_t earlier = others.size();
            for (std::size_t index = 1; index < route.size(); ++index) {
                const Box segment = plane::boundsOf({route[index - 1], route[index]});
                EXPECT_TRUE((segment.width == 0) != (segment.height == 0));
                for (std::size_t node = 0; node < nodes.size(); ++node) {
                    const Size overlap = overlapOf(segment, plane::grownBy(nodes[node].box, -1, -1));
                    EXPECT_TRUE(node % 4 == 0 || std::min(overlap.width, overlap.height) < 0);
                }
                for (std::size_t other = 0; other < earlier; ++other) {
                    const Size overlap = overlapOf(plane::grownBy(segment, 2, 2), others[other]);
                    EXPECT_FALSE(std::min(overlap.width, overlap.height) >= 0 &&
                                 std::max(overlap.width, overlap.height) > 4);
                }
                others.push_back(segment);
            }
        }
        guided += routes.size();
    }
    EXPECT_GT(guided, 80U);
}

} // namespace
} // namespace elbowroom::layered
