#include "routing/plan/planners.h"
#include "routing/plan/windows.h"
#include "routing/scene/habits.h"

namespace elbowroom::routing {
namespace {

/// A small square from the first end to the second. It serves where no search can: ends that lie on
/// one point.
Polyline knotBetween(const Request& request, Coord size) {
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
    if (straight.empty() && isVast(firstWindow(around))) {
        // If the best way on an empty page is clear, none is better.
        Polyline path = searchHeedlessly(around, Avoidance::Zones, workspace);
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
    return {searchHeedlessly(around, Avoidance::None, workspace), Avoidance::None};
}

} // namespace

Plan planSparse(Surroundings& around, Workspace& workspace) {
    const Request& request = around.request();
    LoneWay way = endsCoincide(request) ? LoneWay{} : findLoneWay(around, workspace);
    if (way.path.empty())
        return orthogonalPlan(knotBetween(request, 2 * around.rules().run()), around);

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
