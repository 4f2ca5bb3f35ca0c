#include "routing/plan/windows.h"

namespace elbowroom::routing {
namespace {

/// Whether the target too can get to the window's edge. If not, no larger window will help, and
/// asking spares a flood of the whole canvas from the source.
bool targetIsOpen(const PortsByEnd& ports, Workspace& workspace) {
    const PortsByEnd reversed{ports[1], ports[0]};
    return searchSparse({reversed}, workspace).reachedEdge;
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

SparseResult searchOutward(Surroundings& around, Berth berth, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, berth);
    if (ports[0].empty() || ports[1].empty())
        return {};
    const Cost bend = around.rules().bend;
    const auto searchIn = [&](const Rect& window, Cost bound) {
        workspace.terrain.survey(around, window, berth);
        return searchSparse({.ports = ports, .bend = bend, .bound = bound}, workspace);
    };

    Rect window = firstWindow(around);
    SparseResult result = searchIn(window, unbounded);
    for (Coord growth = 100 * pixel; !result.found(); growth *= 3) {
        if (!result.reachedEdge || growth > faraway / 16 || !targetIsOpen(ports, workspace))
            return {};
        window = window.grown(growth);
        result = searchIn(window, unbounded);
    }
    const Rect needed = windowFor(ports, result.cost - workspace.terrain.unavoidableTolls, bend);
    if (berth == Berth::None || window.holds(needed))
        return result;
    const SparseResult cheaper = searchIn(window.joined(needed), result.cost);
    return cheaper.found() ? cheaper : result;
}

} // namespace elbowroom::routing
