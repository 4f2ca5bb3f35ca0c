#include "routing/plan/negotiation.h"

#include "routing/plan/windows.h"

namespace elbowroom::routing {
namespace {

/// How far beyond its present route a connector looks for a detour. It keeps a drag's effects local.
constexpr Coord detourMargin = 120 * pixel;
/// Among more strands than this no detour helps enough to be worth its search.
constexpr std::size_t mostStrandsForDetour = 4'000;

Cost totalOf(const Plan& plan, const Placement& placement) {
    return plan.price.value_or(0) + placement.conflicts + placement.displacement;
}

void addTraffic(Terrain& terrain, const Traffic& traffic, const Rules& rules) {
    for (const Axis axis : {X, Y}) {
        for (const Strand* strand : traffic[axis]) {
            terrain.tolls[across(axis)].push_back({strand->lane, strand->extent, rules.crossing()});
            terrain.occupied[axis].push_back(toCoarse(strand->lane));
            if (strand->room == Room::Enough)
                continue;
            const Rect channel =
                Rect::on(axis, toCoarse(strand->extent), strand->roomy.grown(rules.spacing / 2));
            terrain.drags[axis].push_back(
                {channel, strand->room == Room::None ? Drag::whole : Drag::whole / 8});
        }
    }
}

/// A way that costs less than `cost` by the search's reckoning, which is rougher than a placement's.
std::optional<Plan> findDetour(const Course& course, Cost cost, const TrafficIn& trafficIn,
                               Surroundings& around, Workspace& workspace) {
    const Rules& rules = around.rules();
    PortsByEnd ports = openPorts(around, Berth::Full);
    const Rect ends = around.request().endsBounds();
    const Rect farthest = ends.joined(boundsOf(course.points())).grown(detourMargin);
    const Rect window = windowFor(ports, cost, rules.bend).clipped(farthest).joined(ends.grown(rules.run()));
    const Traffic& traffic = trafficIn(window);
    if (traffic[X].size() + traffic[Y].size() > mostStrandsForDetour)
        return std::nullopt;

    for (const int end : {0, 1}) {
        for (Port& port : ports[end])
            port.cost += dockingCost(around.request().ends[end], port.heading, traffic, rules);
    }
    workspace.terrain.survey(around, window, Berth::Full);
    addTraffic(workspace.terrain, traffic, rules);
    const Cost bound = cost + workspace.terrain.unavoidableTolls;
    SparseResult result = searchSparse({.ports = ports, .bend = rules.bend, .bound = bound}, workspace);
    if (!result.found())
        return std::nullopt;
    Plan plan = orthogonalPlan(std::move(result.path), around);
    plan.price = priceOf(plan.straightened, around);
    plan.expanded = workspace.search.expanded();
    return plan;
}

} // namespace

Settlement negotiate(std::span<const Plan* const> plans, const TrafficIn& trafficIn, Surroundings& around,
                     Workspace& workspace) {
    Settlement best;
    Cost least = unbounded;
    const auto consider = [&](const Plan& plan) {
        // A change of plan must gain more than rounding does, or routes would flicker between equals.
        const Cost toBeat = least - pixel;
        if (plan.price.value_or(0) >= toBeat)
            return false;
        Placement placement = placeAmong(plan.course, trafficIn, around);
        if (totalOf(plan, placement) >= toBeat)
            return false;
        least = totalOf(plan, placement);
        best.placement = std::move(placement);
        return true;
    };
    for (std::size_t i = 0; i < plans.size(); ++i) {
        if (consider(*plans[i]))
            best.chosen = i;
    }
    if (best.placement.conflicts <= 0 || !plans[best.chosen]->price)
        return best;

    std::optional<Plan> detour =
        findDetour(best.placement.course, least - pixel, trafficIn, around, workspace);
    if (detour && consider(*detour))
        best.detour = std::move(detour);
    return best;
}

} // namespace elbowroom::routing
