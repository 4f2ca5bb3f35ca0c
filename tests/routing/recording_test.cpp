#include "routing/sketch.h"

#include <elbowroom/recording.h>

#include <algorithm>
#include <set>

namespace elbowroom::routing {
namespace {

using Reason = Revision::Reason;

template <class Event>
std::vector<Event> eventsOf(const Recording& recording) {
    std::vector<Event> events;
    for (const auto& event : recording.events) {
        if (const auto* wanted = std::get_if<Event>(&event))
            events.push_back(*wanted);
    }
    return events;
}

Scene recordedScene(const Settings& settings, Style style = Style::Orthogonal) {
    Scene scene = scenes::scatter(24);
    scene.settings = settings;
    for (auto& [id, connector] : scene.connectors)
        connector.style = style;
    return scene;
}

std::vector<Scene> scenesOfEverySearch() {
    return {recordedScene({}), recordedScene({.search = Search::Grid}),
            recordedScene({.search = Search::Grid, .strategy = Strategy::Greedy}),
            recordedScene({}, Style::Direct)};
}

std::set<Reason> reasonsIn(const Scene& scene) {
    const Router router = scene.routed();
    std::set<Reason> reasons;
    for (const auto& [id, connector] : scene.connectors) {
        for (const Revision& revision : eventsOf<Revision>(router.record(id)))
            reasons.insert(revision.reason);
    }
    return reasons;
}

/// How often a step took a node although another on the frontier had a lesser f.
int stepsOutOfOrder(const SearchRun& run) {
    int wrong = 0;
    for (const SearchNode& node : run.nodes) {
        for (std::size_t step = node.opened + 1; step < node.left && step <= run.taken.size(); ++step)
            wrong += node.f < run.nodes[run.taken[step - 1]].f ? 1 : 0;
    }
    return wrong;
}

} // namespace

TEST(Recording, HoldsTheVeryRunsThatGaveTheRoutes) {
    for (const Scene& scene : scenesOfEverySearch()) {
        const Router router = scene.routed();
        for (const auto& [id, connector] : scene.connectors) {
            const std::vector<Revision> revisions = eventsOf<Revision>(router.record(id));
            ASSERT_FALSE(revisions.empty());
            EXPECT_EQ(revisions.back().path, router.route(id).points) << id;

            EXPECT_EQ(revisions.front().path, router.stages(id).raw) << id;
            EXPECT_EQ(router.explored(id).size(), router.stages(id).expanded) << id;
        }
    }
}

TEST(Recording, EachStepTakesTheLeastFOfTheFrontier) {
    for (const Scene& scene : scenesOfEverySearch()) {
        const Router router = scene.routed();
        std::size_t steps = 0;
        for (const auto& [id, connector] : scene.connectors) {
            for (const SearchRun& run : eventsOf<SearchRun>(router.record(id))) {
                EXPECT_EQ(stepsOutOfOrder(run), 0) << id;
                steps += run.taken.size();
            }
        }
        EXPECT_GT(steps, scene.connectors.size());
    }
}

TEST(Recording, GivesTheCostsThatEachStrategyGoesBy) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"wall", {160, -60, 40, 160}}, {"b", {300, 0, 80, 40}}};
    sketch.connect(on("a"), on("b"));
    for (const auto& [strategy, ofG, ofH] :
         {std::tuple(Strategy::AStar, 1, 1), {Strategy::Dijkstra, 1, 0}, {Strategy::Greedy, 0, 1}}) {
        sketch.settings = {.search = Search::Grid, .strategy = strategy};
        const SearchRun run = eventsOf<SearchRun>(sketch.routed().record("0")).at(0);
        ASSERT_TRUE(run.found);
        EXPECT_EQ(run.nodes[run.taken.back()].h, 0);
        for (const SearchNode& node : run.nodes) {
            EXPECT_EQ(node.f, ofG * node.g + ofH * node.h);
            EXPECT_EQ(node.g, node.opened == 0 ? 0 : run.nodes[node.parent].g + sketch.settings.step);
        }
    }
}

TEST(Recording, NamesEachMoveOfTheStraightenerAndTheSmoother) {
    const std::set<Reason> onGrid =
        reasonsIn(recordedScene({.search = Search::Grid, .strategy = Strategy::Greedy}));
    for (const Reason reason : {Reason::DroppedPoint, Reason::FlippedCorner, Reason::CutU})
        EXPECT_TRUE(onGrid.contains(reason)) << static_cast<int>(reason);
    const std::set<Reason> direct = reasonsIn(recordedScene({}, Style::Direct));
    for (const Reason reason : {Reason::SawPast, Reason::KeptCorner, Reason::Tautened})
        EXPECT_TRUE(direct.contains(reason)) << static_cast<int>(reason);
}

TEST(Recording, AStraightLineHasNoSearch) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {300, 100, 80, 40}}};
    sketch.connect(on("a"), on("b"), Style::Straight);
    const Recording recording = sketch.routed().record("0");
    EXPECT_TRUE(eventsOf<SearchRun>(recording).empty());
    EXPECT_EQ(eventsOf<Revision>(recording).at(0).reason, Reason::Unsearched);
}

} // namespace elbowroom::routing
