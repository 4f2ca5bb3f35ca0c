// Plans a connector with the sparse search, in windows that grow until one holds the best way.

#include "routing/plan/barriers.h"
#include "routing/plan/plan.h"
#include "routing/search/sparse_search.h"

namespace elbowroom::routing {

namespace {

/// Whether so much may lie in the window that it pays to try something cheaper before surveying it.
bool isLarge(const Rect& window) {
    return window.x.size() + window.y.size() > 3'000 * pixel;
}

/// Whether the window is many screens long, so that nobody sees the whole of a route across it.
bool isVeryLarge(const Rect& window) {
    return std::max(window.x.size(), window.y.size()) > 15'000 * pixel;
}

struct Outcome {
    Polyline path = {}; ///< From the first end to the second; empty if there is none.
    int shutEnd = 0;    ///< Where there is none, an end that cannot get out.
};

/// Whether the target too can get to the window's edge. If not, no larger window will help, and
/// asking spares a flood of the whole canvas from the source.
bool targetIsOpen(const PortsByEnd& ports, Workspace& workspace) {
    const PortsByEnd reversed{ports[1], ports[0]};
    return searchSparse({reversed}, workspace).reachedEdge;
}

/// A long way among rows or columns of shapes needs only the sight lines that start near its ends, as those
/// run the length of the channels. Drawing the rest would take most of the time.
SparseResult searchFromEnds(const SparseQuery& query, Workspace& workspace) {
    constexpr std::size_t fewestWalls = 200;
    constexpr Coord nearEnd = 600 * pixel;
    Terrain& terrain = workspace.terrain;
    const Axis along = terrain.window.x.size() > terrain.window.y.size() ? X : Y;
    if (terrain.walls.size() < fewestWalls)
        return {};
    terrain.distant = Rect::on(along, terrain.window[along].grown(-nearEnd), Span::everything());
    SparseResult result = searchSparse(query, workspace);
    terrain.distant = {};
    result.hasty = true;
    return result;
}

/// Leaves the terrain that it searched last in the workspace.
SparseResult searchWindow(const SparseQuery& query, const Rect& window, Avoidance avoidance,
                          Surroundings& around, Workspace& workspace) {
    Terrain& terrain = workspace.terrain;
    if (avoidance == Avoidance::Zones && !isLarge(window)) {
        terrain.survey(around, window, avoidance);
        return searchSparse(query, workspace);
    }
    if (avoidance == Avoidance::Zones && terrain.surveyBetweenContainers(around, window)) {
        if (SparseResult result = searchSparse(query, workspace); result.found()) {
            result.hasty = true;
            return result;
        }
    }
    if (avoidance == Avoidance::Zones && isVeryLarge(window)) {
        terrain.survey(around, window, avoidance);
        if (SparseResult result = searchFromEnds(query, workspace); result.found())
            return result;
    }
    const Barriers barriers(around, window);
    // Among the barriers alone it is quickly seen that there is no way.
    if (const auto few = barriers.list(); few && isLarge(window) && avoidance != Avoidance::None) {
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
        result.hasty || avoidance == Avoidance::None || (avoidance == Avoidance::Boxes && isLarge(window));
    if (goodEnough || window.holds(needed))
        return {std::move(result.path)};
    SparseResult cheaper = searchIn(window.joined(needed), result.cost);
    return {std::move(cheaper.found() ? cheaper.path : result.path)};
}

/// The cheapest route anywhere, from as small a window as can prove it. It sets out from the end `start`.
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

/// The cheapest route that avoids its own ends and nothing else.
Polyline searchIgnoringObstacles(Surroundings& around, Avoidance avoidance, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, avoidance);
    workspace.terrain.clear(around, firstWindow(around));
    for (const int end : {0, 1}) {
        if (const std::optional<Rect>& zone = around.ownZone(end))
            workspace.terrain.add({around.request().ends[end].box, *zone, end}, avoidance);
    }
    return searchSparse({.ports = ports, .bend = around.rules().bend}, workspace).path;
}

/// A small square from the first end to the second. It serves where no search can: ends that lie on
/// one point.
Polyline loopBetween(const Request& request, Coord size) {
    const auto& [from, to] = request.ends;
    const Heading out = from.side.value_or(to.side.value_or(Heading::East));
    const Heading back = to.side.value_or(to.loose() ? headingAlong(across(axisOf(out)), -1) : out);
    const Vec start = from.home(out);
    const Vec finish = to.home(back);
    const Vec first = advanced(start, out, size);
    const Vec last = advanced(finish, back, size);
    if (axisOf(out) != axisOf(back))
        return {start, first, Vec::on(axisOf(out), first[axisOf(out)], last[axisOf(back)]), last, finish};
    const Heading aside = headingAlong(across(axisOf(out)), -1);
    const Vec far = advanced(first, out, size);
    const Vec farAside = advanced(far, aside, size);
    return {start, far,   farAside, Vec::on(axisOf(out), last[axisOf(out)], farAside[axisOf(aside)]),
            last,  finish};
}

bool endsCoincide(const Request& request) {
    const auto& [from, to] = request.ends;
    if (!from.fixed() || !to.fixed() || (from.side && to.side && from.side != to.side))
        return false;
    const Vec a = from.home(from.side.value_or(Heading::East));
    const Vec b = to.home(to.side.value_or(Heading::East));
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) < shortestSegment;
}

/// A segment placed by hand across a route that has since become straight has nothing left to place.
bool staysStraight(const Polyline& line, const std::vector<Waypoint>& via) {
    const Axis axis = axisOf(headingOf(line[0], line[1]));
    if (via.size() == 1 && !via[0].isPoint() && via[0].at[axis])
        return boundsOf(line)[axis].surrounds(*via[0].at[axis]);
    return via.empty();
}

struct LoneWay {
    Polyline path;
    Avoidance avoidance = Avoidance::Zones;
};

LoneWay findLoneWay(Surroundings& around, Workspace& workspace) {
    Polyline straight;
    if (const auto ports = straightPorts(around)) {
        straight = {(*ports)[0].point, (*ports)[1].point};
        // Nothing is shorter or has fewer bends, so there is no need to search.
        if (favoursStraight(around.request(), headingOf(straight[0], straight[1])) &&
            around.needlessBorders(straight) <= 0)
            return {straight};
    }
    if (straight.empty() && isLarge(firstWindow(around))) {
        // If the best way on an empty page is clear, none is better.
        Polyline path = searchIgnoringObstacles(around, Avoidance::Zones, workspace);
        if (!path.empty() && around.statusOf(simplified(path)) == Status::Ok &&
            around.needlessBorders(path) <= 0)
            return {std::move(path)};
    }
    int start = 0;
    for (const Avoidance avoidance : {Avoidance::Zones, Avoidance::Boxes, Avoidance::None}) {
        auto [path, shutEnd] = searchOutward(around, avoidance, start, workspace);
        if (!straight.empty() && (path.empty() || avoidance != Avoidance::Zones ||
                                  priceOf(straight, around) <= priceOf(simplified(path), around)))
            return {straight};
        if (!path.empty())
            return {std::move(path), avoidance};
        // The estimate knows nothing of what breaking in costs, so a search that pays for it last tries
        // everything else first.
        start = shutEnd;
    }
    return {searchIgnoringObstacles(around, Avoidance::None, workspace), Avoidance::None};
}

} // namespace

Rect firstWindow(const Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    return around.request().endsBounds().grown(2 * around.rules().run() + std::max(from.run, to.run));
}

Plan planSparse(Surroundings& around, Workspace& workspace) {
    const Request& request = around.request();
    LoneWay way = endsCoincide(request) ? LoneWay{} : findLoneWay(around, workspace);
    if (way.path.empty())
        return orthogonalPlan(loopBetween(request, 2 * around.rules().run()), around);

    const bool plain = request.via.empty() || (way.path.size() == 2 && staysStraight(way.path, request.via));
    if (!plain) {
        if (std::optional<Plan> plan = planThroughWaypoints(way.path, way.avoidance, around, workspace))
            return std::move(*plan);
    }
    Plan plan = orthogonalPlan(favouringTrunks(way.path, around), around);
    plan.raw = std::move(way.path);
    allowDetours(plan, way.avoidance, around);
    return plan;
}

} // namespace elbowroom::routing
