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

/// Whether a search that fails there would take long enough to matter.
bool isVast(const Rect& window) {
    constexpr Coord side = 2'000 * pixel;
    return static_cast<double>(window.x.size()) * static_cast<double>(window.y.size()) > side * side;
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
    terrain.survey(around, window, avoidance, [&](const Obstacle& obstacle) { return barriers.has(obstacle); });
    return searchSparse(query, workspace);
}

} // namespace

Rect firstWindow(const Surroundings& around) {
    return around.request().endsBounds().grown(3 * around.rules().run());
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

SparseResult searchOutward(Surroundings& around, Avoidance avoidance, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, avoidance);
    if (ports[0].empty() || ports[1].empty())
        return {};
    const Cost bend = around.rules().bend;
    const auto searchIn = [&](const Rect& window, Cost bound) {
        return searchWindow({.ports = ports, .bend = bend, .bound = bound}, window, avoidance, around, workspace);
    };

    Rect window = firstWindow(around);
    SparseResult result = searchIn(window, unbounded);
    for (Coord growth = 100 * pixel; !result.found(); growth *= 3) {
        if (!result.reachedEdge || growth > faraway / 16 || !targetIsOpen(ports, workspace))
            return {};
        window = window.grown(growth);
        result = searchIn(window, unbounded);
    }
    const Rect needed = windowFor(ports, result.cost - workspace.terrain.unavoidableCost, bend);
    if (avoidance == Avoidance::None || window.holds(needed))
        return result;
    const SparseResult cheaper = searchIn(window.joined(needed), result.cost);
    return cheaper.found() ? cheaper : result;
}

Polyline searchHeedlessly(Surroundings& around, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, Avoidance::None);
    workspace.terrain.clear(around, firstWindow(around));
    for (const int end : {0, 1}) {
        if (const std::optional<Rect>& zone = around.ownZone(end))
            workspace.terrain.add({around.request().ends[end].box, *zone, end}, Avoidance::None);
    }
    return searchSparse({.ports = ports, .bend = around.rules().bend}, workspace).path;
}

} // namespace elbowroom::routing
