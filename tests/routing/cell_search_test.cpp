#include "routing/search/cell_search.h"
#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

CellMap mapOf(const std::vector<std::string>& rows) {
    CellMap map({{0, std::ssize(rows[0]) - 1}, {0, std::ssize(rows) - 1}});
    for (Coord y = 0; y < std::ssize(rows); ++y) {
        for (Coord x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == '#')
                map.block(Rect::only({x, y}));
        }
    }
    return map;
}

const CellMap maze = mapOf({"..#..#.", //
                            "..#..##", //
                            ".......", //
                            "..#...."});

Polyline searchMaze(const CellQuery& query) {
    Workspace workspace;
    return searchCells(maze, query, workspace);
}

std::size_t expandedOnGrid(Scene scene, Strategy strategy) {
    scene.settings = {.search = Search::Grid, .strategy = strategy};
    const Router router = scene.routed();
    std::size_t expanded = 0;
    for (const auto& [id, connector] : scene.connectors) {
        const Recording recording = router.record(id);
        if (const auto* run = std::get_if<SearchRun>(&recording.events.front()))
            expanded += run->taken.size();
    }
    return expanded;
}

} // namespace

TEST(CellSearch, FourNeighboursFindTheShortestWayWithFewBends) {
    EXPECT_EQ(simplified(searchMaze({.start = {0, 0}, .goal = {4, 0}})),
              (Polyline{{0, 0}, {1, 0}, {1, 2}, {4, 2}, {4, 0}}));
}

TEST(CellSearch, EightNeighboursNeverCutACorner) {
    const Polyline path = searchMaze({.start = {0, 1}, .goal = {4, 1}, .diagonals = true});
    EXPECT_EQ(path, (Polyline{{0, 1}, {1, 2}, {2, 2}, {3, 2}, {4, 1}}));
}

TEST(CellSearch, AnUnreachableGoalGivesNoPath) {
    for (const Strategy strategy : {Strategy::AStar, Strategy::Dijkstra, Strategy::Greedy}) {
        EXPECT_TRUE(
            searchMaze({.start = {0, 0}, .goal = {6, 0}, .diagonals = true, .strategy = strategy}).empty());
        EXPECT_FALSE(searchMaze({.start = {0, 0}, .goal = {6, 3}, .strategy = strategy}).empty());
    }
}

TEST(CellSearch, AFenceBarsOneMove) {
    CellMap map({{0, 1}, {0, 1}});
    map.fence(Rect::only({0, 0}), X);
    Workspace workspace;
    EXPECT_EQ(searchCells(map, {.start = {1, 0}, .goal = {0, 0}}, workspace),
              (Polyline{{1, 0}, {1, 1}, {0, 1}, {0, 0}}));
}

TEST(CellSearch, SnappingIsToTheNearestAlsoBelowZero) {
    EXPECT_EQ(nearestCell({-29, -31}, 20), (Vec{-1, -2}));
    EXPECT_EQ(nearestCell({29, 31}, 20), (Vec{1, 2}));
}

TEST(GridSearch, TheEstimateSparesMostOfDijkstrasWork) {
    const Scene scene = scenes::scatter(40);
    const std::size_t aStar = expandedOnGrid(scene, Strategy::AStar);
    EXPECT_GT(expandedOnGrid(scene, Strategy::Dijkstra), 5 * aStar);
    EXPECT_LT(expandedOnGrid(scene, Strategy::Greedy), aStar);
}

TEST(GridSearch, RoutesAreSoundAndTheStraightenerHelps) {
    Scene scene = scenes::scatter(60);
    scene.settings.search = Search::Grid;
    const Router router = scene.routed();
    EXPECT_EQ(scenes::judge(scene, scenes::routesOf(router, scene)).faults(), 0);
    std::size_t raw = 0;
    std::size_t straight = 0;
    for (const auto& [id, connector] : scene.connectors) {
        const Stages stages = router.stages(id);
        Polyline line;
        std::ranges::transform(stages.raw, std::back_inserter(line), toVec);
        raw += simplified(line).size() - 2;
        straight += stages.straightened.size() - 2;
    }
    EXPECT_LT(10 * straight, 9 * raw);
}

TEST(GridSearch, TrueEndsOnOneGridLineGetAStep) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {300, 7, 80, 40}}};
    sketch.settings.search = Search::Grid;
    sketch.connect(pinned("a", Side::Right), pinned("b", Side::Left));
    EXPECT_EQ(sketch.routed().stages("0").straightened, (Points{{80, 20}, {300, 20}}));
    EXPECT_EQ(sketch.points(), (Points{{80, 20}, {190, 20}, {190, 27}, {300, 27}}));
}

TEST(GridSearch, EndsCloserThanAStepGetAnLLongerLegFirst) {
    Sketch sketch{};
    sketch.settings.search = Search::Grid;
    sketch.connect(loose(0, 0), loose(5, 12));
    sketch.connect(loose(100, 0), loose(112, 5));
    EXPECT_EQ(sketch.points(0), (Points{{0, 0}, {0, 12}, {5, 12}}));
    EXPECT_EQ(sketch.points(1), (Points{{100, 0}, {112, 0}, {112, 5}}));
}

TEST(GridSearch, ATinyStepOnAHugeCanvasFallsBackAtOnce) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {9'000'000, 9'000'000, 80, 40}}};
    sketch.settings = {.search = Search::Grid, .strategy = Strategy::Dijkstra, .step = 0.0001};
    sketch.connect(on("a"), on("b"));
    sketch.connect(on("a"), on("b"), Style::Direct);
    EXPECT_LT(sketch.load().update().expanded, 200U);
    EXPECT_EQ(sketch.points(0).size(), 3U);
    EXPECT_EQ(sketch.points(1).size(), 2U);
}

} // namespace elbowroom::routing
