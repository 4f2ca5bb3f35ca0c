#include "routing/plan/detour.h"

#include "routing/plan/windows.h"

namespace elbowroom::routing {
namespace {

/// How far beyond its own way a connector looks for a detour. It keeps a drag's effects local.
constexpr Coord detourMargin = 120 * pixel;

void addHindrance(Terrain& terrain, const Hindrance& hindrance, const Rules& rules) {
    const Axis axis = hindrance.axis;
    const Span extent{toFine(hindrance.extent.lo), toFine(hindrance.extent.hi)};
    terrain.tolls[across(axis)].push_back({toFine(hindrance.position), extent, rules.crossing()});
    terrain.occupied[axis].push_back(hindrance.position);
    if (hindrance.room == Room::Enough)
        return;
    const Rect channel = Rect::on(axis, hindrance.extent, hindrance.channel.grown(rules.spacing / 2));
    terrain.drags[axis].push_back(
        {channel, hindrance.room == Room::None ? 4 * Drag::whole : Drag::whole / 8});
}

} // namespace

Hindrance::Hindrance(const Strand& strand)
    : axis(strand.axis),
      position(toCoarse(strand.lane)),
      extent(toCoarse(strand.extent)),
      room(strand.room),
      channel(room == Room::Enough ? Span{} : strand.roomy),
      docks(strand.docks) {}

std::optional<DetourQuery> detourQueryFor(const Plan& plan, const Placement& placement,
                                          Surroundings& around) {
    if (placement.conflicts <= 0 || !plan.price)
        return std::nullopt;
    const Rules& rules = around.rules();
    // A detour must gain more than rounding does, or routes would flicker between equals.
    const Cost bound = totalCost(plan, placement) - pixel;
    const Rect ends = around.request().endsBounds();
    const Rect farthest = ends.joined(boundsOf(plan.straightened)).grown(detourMargin);
    const Rect promising = windowFor(openPorts(around, Berth::Full), bound, rules.detourBend());
    return DetourQuery{promising.clipped(farthest).joined(ends.grown(rules.run())), bound};
}

std::optional<Plan> findDetour(const DetourQuery& query, const Traffic& traffic, Surroundings& around,
                               Workspace& workspace) {
    const Rules& rules = around.rules();
    Terrain& terrain = workspace.terrain;
    terrain.survey(around, query.window, Berth::Full);
    for (const std::vector<const Strand*>& strands : traffic) {
        for (const Strand* strand : strands) {
            if (const Hindrance hindrance(*strand); hindrance.area().touches(query.window))
                addHindrance(terrain, hindrance, rules);
        }
    }
    // Among so many lines no detour helps enough to be worth its search.
    constexpr std::size_t mostHindrances = 4'000;
    if (terrain.occupied[X].size() + terrain.occupied[Y].size() > mostHindrances)
        return std::nullopt;

    PortsByEnd ports = openPorts(around, Berth::Full);
    for (const int end : {0, 1}) {
        for (Port& port : ports[end])
            port.cost += dockingCost(around.request().ends[end], port.heading, traffic, rules);
    }
    const Cost bound = query.bound + terrain.unavoidableTolls;
    SparseResult result =
        searchSparse({.ports = ports, .bend = rules.detourBend(), .bound = bound}, workspace);
    if (!result.found())
        return std::nullopt;
    Plan plan = orthogonalPlan(std::move(result.path), around);
    plan.price = priceOf(plan.straightened, around);
    plan.expanded = workspace.search.expanded();
    return plan;
}

} // namespace elbowroom::routing
