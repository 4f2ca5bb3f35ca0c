// The router's time and quality by diagram size, as Markdown tables. Usage: route_bench

#include "bench/route_measure.h"

#include <cstdio>

namespace elbowroom::bench {
namespace {

struct Subject {
    const char* family;
    scenes::Scene (*make)(int, unsigned);
    int shapes;
    /// libavoid takes minutes on the larger scenes, and with its crossing penalty on smaller ones still.
    int libavoidModes;
};

constexpr std::array<Subject, 8> subjects{{{"flow", scenes::flow, 100, 2},
                                           {"flow", scenes::flow, 1'000, 1},
                                           {"flow", scenes::flow, 10'000, 0},
                                           {"scatter", scenes::scatter, 100, 2},
                                           {"scatter", scenes::scatter, 300, 1},
                                           {"scatter", scenes::scatter, 1'000, 0},
                                           {"scatter", scenes::scatter, 10'000, 0},
                                           {"tangle", scenes::tangle, 50, 2}}};

double timeFromNothing(const scenes::Scene& scene) {
    std::vector<routing::Router> routers; // Kept, so that freeing them is not timed.
    return bestMilliseconds([&] { routers.push_back(scene.routed()); });
}

/// Choosing ends, searching and straightening on one thread, without the ordering and spreading that follow.
double timeOfSearches(const scenes::Scene& scene) {
    const routing::Router router = scene.routed();
    return bestMilliseconds([&] {
        for (const auto& [id, connector] : scene.connectors)
            static_cast<void>(router.explored(id));
    });
}

Measure measureElbowroom(const scenes::Scene& scene) {
    routing::Router router = scene.routed();
    Measure measure{timeFromNothing(scene), {}, scenes::judge(scene, scenes::routesOf(router, scene))};
    for (const scenes::Move& move : scenes::drags(scene, 400)) {
        measure.steps.push_back(millisecondsOf([&] {
            router.setShape(move.id, move.shape);
            router.update();
        }));
    }
    return measure;
}

void printRow(const Subject& subject, const scenes::Scene& scene, const char* router,
              const Measure& measure) {
    const scenes::Verdict& verdict = measure.verdict;
    std::printf("| %s %d | %zu | %s | %.1f | %.2f | %.2f | %d | %d | %.0f | %d | %d |\n", subject.family,
                subject.shapes, scene.connectors.size(), router, measure.fromNothing, measure.step(50),
                measure.step(95), verdict.crossings, verdict.bends, verdict.length, verdict.crowded,
                verdict.faults() + verdict.overlaps);
    std::fflush(stdout);
}

void reportBySize() {
    std::puts("| Scene | Connectors | Router | From nothing, ms | Median step, ms | 95th percentile, ms | "
              "Crossings | Bends | Length | Crowded pairs | Faults and overlaps |\n"
              "|---|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    double stepsInAFullRouting = 0;
    for (const Subject& subject : subjects) {
        const scenes::Scene scene = subject.make(subject.shapes, 1);
        const Measure ours = measureElbowroom(scene);
        printRow(subject, scene, "Elbowroom", ours);
        if (subject.make == scenes::flow && subject.shapes == 1'000)
            stepsInAFullRouting = ours.fromNothing / ours.step(50);
#ifdef ELBOWROOM_HAS_LIBAVOID
        // It routes everything again at each step, so a few steps show its cost.
        if (subject.libavoidModes > 0)
            printRow(subject, scene, "libavoid", measureLibavoid(scene, scenes::drags(scene, 3), 0));
        if (subject.libavoidModes > 1)
            printRow(subject, scene, "libavoid, crossing penalty",
                     measureLibavoid(scene, scenes::drags(scene, 1), 60));
#endif
    }
    std::printf("\nOn flow 1000 the median step is %.0f times faster than routing from nothing.\n\n",
                stepsInAFullRouting);
}

void reportWorstCases() {
    std::puts("| Worst case | From nothing, ms |\n|---|--:|");
    const auto report = [](const char* name, const scenes::Scene& scene) {
        std::printf("| %s | %.1f |\n", name, timeFromNothing(scene));
    };
    report("Across 10,000 shapes, to a free end", scenes::hemmedIn(10'000, 200));
    report("The same, 8 px from a neighbour", scenes::hemmedIn(10'000, 8));
    report("The same, touched by a neighbour", scenes::hemmedIn(10'000, 0));
    report("Hub of 50", scenes::hub(50));
    report("Hub of 500", scenes::hub(500));
    report("Hub of 500, with trunks", asFlowchart(scenes::hub(500)));
    report("Pile of 50", scenes::pile(50));
    report("Pile of 500", scenes::pile(500));
    std::puts("");
}

void reportGridStrategies() {
    using routing::Strategy;
    std::puts("| Grid search on scatter 300 | Nodes expanded | Searches, ms | Whole routing, ms "
              "|\n|---|--:|--:|--:|");
    scenes::Scene scene = scenes::scatter(300);
    for (const auto& [name, strategy] :
         {std::pair{"A*", Strategy::AStar}, {"Dijkstra", Strategy::Dijkstra}, {"Greedy", Strategy::Greedy}}) {
        scene.settings = {.search = routing::Search::Grid, .strategy = strategy};
        std::printf("| %s | %zu | %.1f | %.1f |\n", name, scene.load().update().expanded,
                    timeOfSearches(scene), timeFromNothing(scene));
    }
}

} // namespace
} // namespace elbowroom::bench

int main() {
    elbowroom::bench::reportBySize();
    elbowroom::bench::reportWorstCases();
    elbowroom::bench::reportGridStrategies();
}
