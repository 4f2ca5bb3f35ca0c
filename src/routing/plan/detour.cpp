#include "routing/plan/detour.h"

namespace elbowroom::routing {
namespace {

/// How far beyond its own way a connector looks for a detour. It keeps a drag's effects local.
constexpr Coord detourMargin = 120 * pixel;
/// A way that is dozens of screens long crosses so much that a detour changes little, and its search is slow.
constexpr Cost dearestToDetour = 50'000 * pixel;

void addTraffic(Terrain& terrain, const Traffic& traffic, const Surroundings& around) {
    const Net own(around.request());
    const Rules& rules = around.rules();
    thread_local std::vector<CostLine> lines;
    for (const Axis axis : {X, Y}) {
        lines.clear();
        for (const Segment* segment : traffic[axis]) {
            const Obstruction obstruction(*segment);
            // Those that it may share a trunk with are more likely joined than crossed.
            if (!obstruction.area().touches(terrain.window) || own.mayJoin(segment->net))
                continue;
            lines.emplace_back(toFine(obstruction.position),
                               Span{toFine(obstruction.extent.lo), toFine(obstruction.extent.hi)},
                               rules.crossing(obstruction.isShortAnswer), obstruction.origin);
            if (obstruction.room != Room::Enough)
                terrain.costAreas[axis].push_back(
                    {Rect::on(axis, obstruction.extent, obstruction.channel.grown(rules.spacing / 2)),
                     obstruction.room == Room::None ? 4 * CostArea::whole : CostArea::whole / 8});
        }
        if (rules.trunks)
            mergeCoincident(lines);
        for (const CostLine& line : lines) {
            terrain.costLines[across(axis)].push_back(line);
            terrain.occupied[axis].push_back(toCoarse(line.position));
        }
    }
}

/// The sweeps let a route double back, which may leave it short of a port's run or of a waypoint.
bool keepsTerms(const Polyline& raw, const PortsByEnd& ports, std::span<const Waypoint> via) {
    const Polyline path = simplified(raw);
    const auto leavesBy = [](const Ports& choices, Vec end, Vec next) {
        return std::ranges::any_of(choices, [&](const Port& port) { return port.isLeftBy(end, next); });
    };
    if (!isOrthogonal(path) || !leavesBy(ports[0], path[0], path[1]) ||
        !leavesBy(ports[1], path.back(), path.rbegin()[1]))
        return false;
    std::size_t i = 1;
    for (const Waypoint& waypoint : via) {
        while (i < path.size() && !waypoint.isMetBy(path[i - 1], path[i]))
            ++i;
    }
    return i < path.size();
}

} // namespace

Obstruction::Obstruction(const Segment& segment)
    : axis(segment.axis),
      position(toCoarse(segment.track)),
      extent(toCoarse(segment.extent)),
      origin(originOf(segment.line)),
      room(segment.room),
      isShortAnswer(segment.isShortAnswer()),
      channel(room == Room::Enough ? Span{} : segment.roomy),
      sides(segment.sides),
      net(segment.net) {}

/// A route that overshoots along the flow must run back against it, so it looks only half as far that way. A
/// loop within one column looks half as far again to its sides, to get round a side branch.
Rect detourWindowOf(const Plan& plan, const Request& request) {
    const auto& [from, to] = request.ends;
    Rect window = request.endsBounds().joined(boundsOf(plan.straightened)).grown(detourMargin);
    if (const std::optional<Heading> flow = request.flow) {
        Span& along = window[axisOf(*flow)];
        along = along.grown(-detourMargin / 2);
        Span& aside = window[across(axisOf(*flow))];
        if (lead(from.box.centre(), to.box.centre(), *flow) < 0 && request.sharesColumn())
            aside = aside.grown(detourMargin / 2);
    }
    return window.joined(request.endsBounds().grown(std::max(from.run, to.run)));
}

std::optional<Cost> detourBoundFor(const Plan& plan, const Placement& placement) {
    if (placement.isFinal() || placement.conflicts < 4 * pixel || !plan.price ||
        *plan.price > dearestToDetour)
        return std::nullopt;
    // A detour must gain more than rounding does, or routes would flicker between equals.
    return totalCost(plan, placement) - pixel;
}

std::optional<Plan> findDetour(const Plan& plan, Cost bound, const TrafficIn& trafficIn, Surroundings& around,
                               Workspace& workspace) {
    PortsByEnd ports = openPorts(around, plan.avoidance, plan.via);
    const Net net(around.request());
    const auto& [from, to] = around.request().ends;
    const Traffic& atEnds = trafficIn(std::array{View::ofLines(from.box), View::ofLines(to.box)});
    for (const int end : {0, 1})
        for (Port& port : ports[end])
            port.cost += sideCost(end, port.heading, net, atEnds, around);

    const Rect window =
        windowFor(ports, bound, around.rules().detourBend()).clipped(detourWindowOf(plan, around.request()));
    if (window.empty())
        return std::nullopt;
    Terrain& terrain = workspace.terrain;
    terrain.survey(around, window.joined(around.request().endsBounds()), plan.avoidance);
    addTraffic(terrain, trafficIn(std::array{View::ofChannels(terrain.window)}), around);
    // Enough for a straight route to go round by any sides, and for any other to take one more step.
    const std::size_t legs = std::max<std::size_t>(plan.course.size() + 2, 5);
    Polyline path = workspace.sweeps.run(
        {ports, plan.via, around.rules().detourBend(), bound + terrain.unavoidableCost, legs}, terrain);
    const std::size_t reached = workspace.sweeps.reachedCount();
    workspace.expanded += reached;
    if (path.empty() || !keepsTerms(path, ports, plan.via))
        return std::nullopt;
    Plan detour = orthogonalPlan(std::move(path), around, plan.via);
    if (detour.course == plan.course)
        return std::nullopt;
    allowDetours(detour, plan.avoidance, around);
    detour.channels = channelsOf(around, detour.course);
    detour.expanded = reached;
    return detour;
}

} // namespace elbowroom::routing
