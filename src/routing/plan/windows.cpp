#include "routing/plan/windows.h"

#include "routing/plan/barriers.h"

namespace elbowroom::routing {
namespace {

/// Whether the target too can get to the window's edge. If not, no larger window will help, and
/// asking spares a flood of the whole canvas from the source.
bool targetIsOpen(const PortsByEnd& ports, Workspace& workspace) {
    const PortsByEnd reversed{ports[1], ports[0]};
    return searchSparse({reversed}, workspace).reachedEdge;
}

/// Leaves the terrain that it searched last in the workspace.
SparseResult searchWindow(const SparseQuery& query, const Rect& window, Avoidance avoidance,
                          Surroundings& around, Workspace& workspace) {
    Terrain& terrain = workspace.terrain;
    if (avoidance == Avoidance::Zones && !isVast(window)) {
        terrain.survey(around, window, avoidance);
        return searchSparse(query, workspace);
    }
    const Barriers barriers(around, window);
    // Among the barriers alone it is quickly seen that there is no way.
    if (const auto few = barriers.list(); few && isVast(window) && avoidance != Avoidance::None) {
        terrain.clear(around, window);
        for (const Obstacle& obstacle : *few)
            terrain.walls.push_back(obstacle.wall(avoidance));
        if (SparseResult result = searchSparse({query.ports}, workspace); !result.found())
            return result;
    }
    terrain.survey(around, window, avoidance,
                   [&](const Obstacle& obstacle) { return barriers.has(obstacle); });
    return searchSparse(query, workspace);
}

/// Searches from the first of `ports` to the second.
Outcome searchOutwardFrom(const PortsByEnd& ports, Surroundings& around, Avoidance avoidance,
                          Workspace& workspace) {
    for (const int end : {0, 1}) {
        if (ports[end].empty())
            return {.shutEnd = end};
    }
    const Cost bend = around.rules().bend;
    const auto searchIn = [&](const Rect& window, Cost bound) {
        return searchWindow({.ports = ports, .bend = bend, .bound = bound}, window, avoidance, around,
                            workspace);
    };

    Rect window = firstWindow(around);
    // Between two shapes of one pile, a way round the whole pile would be absurd.
    const auto& [from, to] = around.request().ends;
    const Coord mostGrowth = from.box.overlaps(to.box) ? 100 * pixel : faraway / 16;
    SparseResult result = searchIn(window, unbounded);
    for (Coord growth = 100 * pixel; !result.found(); growth *= 3) {
        if (!result.reachedEdge || growth > mostGrowth)
            return {.shutEnd = 0};
        if (!targetIsOpen(ports, workspace))
            return {.shutEnd = 1};
        window = window.grown(growth);
        result = searchIn(window, unbounded);
    }
    const Rect needed = windowFor(ports, result.cost - workspace.terrain.unavoidableCost, bend);
    const bool goodEnough =
        result.hasty || avoidance == Avoidance::None || (avoidance == Avoidance::Boxes && isVast(window));
    if (goodEnough || window.holds(needed))
        return {std::move(result.path)};
    SparseResult cheaper = searchIn(window.joined(needed), result.cost);
    return {std::move(cheaper.found() ? cheaper.path : result.path)};
}

} // namespace

Rect firstWindow(const Surroundings& around) {
    return around.request().endsBounds().grown(3 * around.rules().run());
}

bool isVast(const Rect& window) {
    return window.x.size() + window.y.size() > 3'000 * pixel;
}

Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend) {
    Rect window;
    for (const Port& from : ports[0]) {
        for (const Port& to : ports[1]) {
            const Rect tips = Rect::between(from.tip, to.tip);
            const Cost spare = cost - from.cost - to.cost - manhattan(from.tip, to.tip);
            // To leave the rectangle of the tips and come back takes two bends, and twice the distance.
            if (spare > 0)
                window =
                    window.joined(tips.grown(std::clamp<Cost>((spare - 2 * bend + 1) / 2, 0, faraway / 4)));
        }
    }
    return window;
}

Outcome searchOutward(Surroundings& around, Avoidance avoidance, int start, Workspace& workspace) {
    PortsByEnd ports = openPorts(around, avoidance);
    if (start == 0)
        return searchOutwardFrom(ports, around, avoidance, workspace);
    std::swap(ports[0], ports[1]);
    Outcome outcome = searchOutwardFrom(ports, around, avoidance, workspace);
    std::ranges::reverse(outcome.path);
    outcome.shutEnd = 1 - outcome.shutEnd;
    return outcome;
}

Polyline searchHeedlessly(Surroundings& around, Avoidance avoidance, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, avoidance);
    workspace.terrain.clear(around, firstWindow(around));
    for (const int end : {0, 1}) {
        if (const std::optional<Rect>& zone = around.ownZone(end))
            workspace.terrain.add({around.request().ends[end].box, *zone, end}, avoidance);
    }
    return searchSparse({.ports = ports, .bend = around.rules().bend}, workspace).path;
}

} // namespace elbowroom::routing
