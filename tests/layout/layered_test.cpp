#include "layout/layered.h"

#include <gtest/gtest.h>

#include <random>

namespace elbowroom::layered {
namespace {

constexpr Margins titled{20, 48, 20, 20};

Graph graphOf(int count, const std::vector<Link>& links) {
    return {.trunks = true, .nodes = std::vector<Node>(count, {{120, 60}}), .links = links};
}

/// Makes a node the container of those up to `last`.
void enclose(Graph& graph, int container, int last) {
    graph.nodes[container].padding = titled;
    for (int member = container + 1; member <= last; ++member)
        graph.nodes[member].parent = container;
}

struct Result {
    explicit Result(const Graph& graph) : placement(layOut(graph).nodes) {}

    [[nodiscard]] const Box& box(int node) const { return placement.at(node).box; }
    [[nodiscard]] double x(int node) const { return box(node).x + box(node).width / 2; }
    [[nodiscard]] double y(int node) const { return box(node).y + box(node).height / 2; }
    [[nodiscard]] double right(int node) const { return box(node).x + box(node).width; }
    [[nodiscard]] double bottom(int node) const { return box(node).y + box(node).height; }

    Placement placement;
};

TEST(Layered, KeepsTheMainPathStraightAndEvenBesideALoop) {
    const Result result(graphOf(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {3, 0, {50, 16}}}));
    for (int node = 1; node < 5; ++node) {
        EXPECT_EQ(result.x(node), result.x(0));
        EXPECT_EQ(result.y(node) - result.y(node - 1), 110);
    }
}

TEST(Layered, SetsADecisionsShorterBranchClearOfItsCorner) {
    Graph graph = graphOf(4, {{0, 1, {30, 16}}, {0, 2}, {2, 3}});
    graph.nodes[0] = {.size = {300, 100}, .decision = true};
    const Result result(graph);
    EXPECT_EQ(result.x(2), result.x(0));
    EXPECT_LE(result.x(1) + 30, result.box(0).x);
}

TEST(Layered, CentresParentsOverTheirChildrenInTheWrittenOrder) {
    const Result result(graphOf(9, {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {1, 5}, {1, 6}, {2, 7}, {2, 8}}));
    for (const auto& [parent, first, last] : {std::tuple(0, 1, 2), {1, 3, 6}, {2, 7, 8}})
        EXPECT_NEAR(result.x(parent), (result.x(first) + result.x(last)) / 2, 5);
    for (int leaf = 4; leaf < 9; ++leaf)
        EXPECT_GT(result.x(leaf), result.x(leaf - 1));
}

TEST(Layered, CentresAJoinBelowTwoLikeContainers) {
    Graph graph = graphOf(8, {{1, 2}, {4, 5}, {2, 6}, {5, 6}, {6, 7}});
    enclose(graph, 0, 2);
    enclose(graph, 3, 5);
    const Result result(graph);
    EXPECT_NEAR(result.x(6), (result.x(2) + result.x(5)) / 2, 5);
}

TEST(Layered, DropsTheFlowsOfNestedContainersThatHideAMemberFromItsLink) {
    Graph graph = graphOf(8, {{0, 4}, {1, 5}, {5, 6}, {0, 7}, {1, 7}});
    graph.flow = Flow::Right;
    enclose(graph, 2, 6);
    enclose(graph, 3, 5);
    graph.nodes[2].flow = Flow::Down;
    const Result result(graph);
    EXPECT_TRUE(result.bottom(4) < result.box(5).y || result.bottom(5) < result.box(4).y);
}

TEST(Layered, LeavesTheWrittenOrderToSpareACrossing) {
    const Result result(graphOf(5, {{0, 3}, {1, 4}, {2, 3}, {2, 4}}));
    EXPECT_LT((result.x(0) - result.x(2)) * (result.x(1) - result.x(2)), 0);
}

TEST(Layered, ContainersFollowOneAnotherAndKeepTheirOwnFlow) {
    Graph graph = graphOf(8, {{1, 2}, {2, 3}, {1, 5}, {5, 6}, {6, 7}});
    enclose(graph, 0, 3);
    enclose(graph, 4, 7);
    EXPECT_GT(Result(graph).box(4).y, Result(graph).bottom(0));
    graph.nodes[4].flow = Flow::Right;
    const Result result(graph);
    EXPECT_EQ(result.y(7), result.y(5));
    EXPECT_GT(result.x(7), result.x(6));
}

TEST(Layered, ContainersThatRunAcrossTheFlowMakeNoStaircase) {
    Graph graph = graphOf(8, {{1, 2}, {2, 3}, {3, 5}, {5, 6}, {6, 7}});
    enclose(graph, 0, 3);
    enclose(graph, 4, 7);
    graph.nodes[0].flow = graph.nodes[4].flow = Flow::Right;
    const Result result(graph);
    EXPECT_EQ(result.y(1), result.y(3));
    EXPECT_EQ(result.x(0), result.x(4));
}

TEST(Layered, LeadsALinePastATitle) {
    Graph graph = graphOf(3, {{0, 2}});
    enclose(graph, 1, 2);
    graph.nodes[1].titleWidth = 100;
    const Result result(graph);
    EXPECT_TRUE(result.placement[1].titleAside);
    EXPECT_GT(result.x(2), result.box(1).x + 110);
    EXPECT_EQ(result.x(0), result.x(2));
}

TEST(Layered, LanesMeetAndAStepCrossesThemLevel) {
    Graph graph = graphOf(8, {{2, 6}, {6, 7}, {7, 3}});
    graph.flow = Flow::Right;
    graph.nodes[0] = {};
    for (const auto& [lane, last] : {std::pair(1, 3), {4, 4}, {5, 7}}) {
        enclose(graph, lane, last);
        graph.nodes[lane] = {.size = {0, 140}, .parent = 0, .padding = {48, 20, 20, 20}, .lane = true};
    }
    const Result result(graph);
    for (const auto& [lane, y] : {std::pair(1, 0.0), {4, 140}, {5, 280}})
        EXPECT_EQ(result.box(lane), (Box{0, y, result.box(1).width, 140}));
    EXPECT_EQ(result.x(6), result.x(2));
    EXPECT_EQ(result.x(3), result.x(7));
    EXPECT_EQ(result.y(3), 70);
}

TEST(Layered, KeepsLayersStackedWhenOneLinkLeadsBack) {
    Graph graph = graphOf(9, {{1, 4}, {2, 4}, {4, 5}, {4, 7}, {7, 8}, {8, 2}});
    for (const int container : {0, 3, 6})
        enclose(graph, container, container + 2);
    const Result result(graph);
    for (const int container : {3, 6}) {
        EXPECT_GT(result.box(container).y, result.bottom(container - 3));
        EXPECT_NEAR(result.x(container), result.x(0), result.box(0).width / 4);
    }
}

TEST(Layered, PutsOutsidersBeforeAndAfterAContainer) {
    Graph graph = graphOf(8, {{1, 2}, {2, 3}, {6, 4}, {5, 7}});
    enclose(graph, 0, 5);
    const Result result(graph);
    EXPECT_LT(result.bottom(6), result.box(0).y);
    EXPECT_GT(result.box(7).y, result.bottom(0));
}

TEST(Layered, DropsAContainersFlowThatWouldHideMembersFromTheirLinks) {
    Graph graph = graphOf(6, {{1, 2}, {1, 3}, {1, 4}, {5, 2}, {5, 3}, {5, 4}});
    enclose(graph, 0, 4);
    graph.nodes[0].flow = Flow::Right;
    const Result result(graph);
    EXPECT_EQ(result.y(2), result.y(3));
    EXPECT_EQ(result.y(3), result.y(4));
}

TEST(Layered, CentresASwitchAndTheStepWhereItRejoins) {
    Graph graph = graphOf(7, {});
    graph.nodes[0].decision = true;
    for (int branch = 1; branch <= 5; ++branch)
        graph.links.insert(graph.links.end(), {{0, branch}, {branch, 6}});
    const Result result(graph);
    EXPECT_EQ(result.x(0), result.x(3));
    EXPECT_EQ(result.x(6), result.x(3));
}

TEST(Layered, KeepsAnEndNearItsDecision) {
    Graph graph = graphOf(9, {{0, 1}, {0, 2}, {2, 3}, {2, 4}, {3, 5}, {3, 6}, {4, 7}, {7, 8}});
    for (const int decision : {0, 2, 3})
        graph.nodes[decision].decision = true;
    const Result result(graph);
    EXPECT_LE(std::abs(result.x(1) - result.x(0)), 160);
}

TEST(Layered, KeepsAChildlessSiblingInItsPlace) {
    const Result result(graphOf(6, {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {3, 5}}));
    EXPECT_LT(result.x(1), result.x(2));
    EXPECT_LT(result.x(2), result.x(3));
}

TEST(Layered, WrapsUnlinkedMembersIntoRows) {
    for (const bool crossed : {false, true}) {
        Graph graph = graphOf(14, {{13, crossed ? 1 : 0}});
        enclose(graph, 0, 12);
        const Result result(graph);
        EXPECT_LE(result.box(0).width, readmeColumn.width) << crossed;
        EXPECT_LE(result.box(0).height, 400) << crossed;
    }
}

TEST(Layered, GivesBoxesThatMayStretchOneWidthInAColumn) {
    Graph graph = graphOf(3, {{0, 1}, {1, 2}});
    graph.nodes[0] = {.size = {80, 40}, .stretches = true};
    graph.nodes[1] = {.size = {160, 40}, .stretches = true};
    const Result result(graph);
    EXPECT_EQ(result.box(0).width, 160);
    EXPECT_EQ(result.box(2).width, 120);
}

TEST(Layered, FoldsALongChainForASheet) {
    Graph graph = graphOf(20, {});
    for (int node = 1; node < 20; ++node)
        graph.links.push_back({node - 1, node});
    graph.sheet = {700, 1'000};
    graph.folds = true;
    const Result result(graph);
    for (int node = 1; node < 20; ++node) {
        EXPECT_LE(result.right(node), 700);
        EXPECT_LE(result.bottom(node), 1'000);
        EXPECT_LT(std::pair(result.x(node - 1), result.y(node - 1)),
                  std::pair(result.x(node), result.y(node)));
    }
}

TEST(Layered, StacksTheLeavesOfATreeIfAsked) {
    Graph graph = graphOf(9, {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {1, 5}, {2, 6}, {2, 7}, {2, 8}});
    graph.stacksLeaves = true;
    const Result result(graph);
    for (const int leaf : {4, 5, 7, 8}) {
        EXPECT_TRUE(result.placement[leaf].stacked);
        EXPECT_EQ(result.x(leaf), result.x(leaf - 1));
        EXPECT_GT(result.box(leaf).y, result.bottom(leaf - 1));
    }
}

Graph randomGraph(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](std::size_t end) { return static_cast<int>(random() % end); };
    Graph graph{.flow = static_cast<Flow>(seed % 4), .trunks = seed % 3 > 0};
    graph.folds = graph.stacksLeaves = seed % 7 < 2;
    graph.sheet.height = graph.folds ? 400 : graph.sheet.height;
    std::vector<int> parents{none};
    if (seed % 5 == 0) {
        graph.nodes.emplace_back();
        for (int lane = 1; lane <= 3; ++lane) {
            graph.nodes.push_back({.size = {100, 100}, .parent = 0, .padding = titled, .lane = true});
            parents.push_back(lane);
        }
    }
    for (int node = static_cast<int>(graph.nodes.size()); node < 30; ++node) {
        graph.nodes.push_back({.size = {40.0 + below(160), 30.0 + below(90)},
                               .parent = parents[below(parents.size())],
                               .decision = below(4) == 0,
                               .padding = titled,
                               .titleWidth = 1.0 * below(200),
                               .stretches = below(2) == 0});
        if (below(5) == 0)
            parents.push_back(node);
        if (below(4) == 0)
            graph.nodes.back().flow = static_cast<Flow>(below(4));
    }
    for (int link = below(50); link > 0; --link)
        graph.links.push_back({1 + below(29), 1 + below(29), {1.0 * below(100), 16}, 1 + below(8) / 7});
    return graph;
}

TEST(Layered, KeepsMembersInsideAndSiblingsApart) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Graph graph = randomGraph(seed);
        const Result result(graph);
        for (int one = 0; one < 30; ++one) {
            const Box& box = result.box(one);
            if (const int parent = graph.nodes[one].parent; parent != none) {
                ASSERT_TRUE(box.x >= result.box(parent).x && result.right(one) <= result.right(parent) &&
                            box.y >= result.box(parent).y + graph.nodes[parent].padding.top &&
                            result.bottom(one) <= result.bottom(parent))
                    << seed << ": " << one;
            }
            for (int other = 0; other < one; ++other) {
                ASSERT_FALSE(graph.nodes[one].parent == graph.nodes[other].parent &&
                             box.x < result.right(other) && result.box(other).x < result.right(one) &&
                             box.y < result.bottom(other) && result.box(other).y < result.bottom(one))
                    << seed << ": " << one << ", " << other;
            }
        }
    }
}

TEST(Layered, StopsWhenAskedAndTakesAnEmptyGraph) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(layOut(randomGraph(1), Task(stop.get_token())), Cancelled);
    EXPECT_TRUE(layOut({}).nodes.empty());
}

} // namespace
} // namespace elbowroom::layered
