#pragma once

#include "routing/place/placement.h"
#include "routing/plan/plan.h"

namespace elbowroom::routing {

/// As much of a segment as the search for a detour takes in. Most changes to a segment leave it the same.
struct Obstruction {
    explicit Obstruction(const Segment& segment);

    Rect area() const { return Rect::on(axis, extent, channel.joined(Span::only(position))); }

    Axis axis;
    Coord position;
    Span extent;
    std::uint32_t origin; ///< Of its line, so that a trunk counts as one crossing.
    Room room;
    bool isShortAnswer;
    Span channel; ///< Empty while it has room for more.
    std::array<ShapeSide, 2> sides;
    Net net;
    bool operator==(const Obstruction&) const = default;
};

/// The furthest that a detour from the plan may go.
Rect detourWindowOf(const Plan& plan, const Request& request);

/// All that a plan costs once it is placed.
inline Cost totalCost(const Plan& plan, const Placement& placement) {
    return plan.price.value_or(0) + placement.conflicts + placement.displacement;
}

/// What a detour must cost less than. Unset where the plan crosses and crowds nothing, or may not be traded.
std::optional<Cost> detourBoundFor(const Plan& plan, const Placement& placement);

/// Another way than `plan`'s, on the same terms, that is within the bound by the search's reckoning of
/// crossings. That is rougher than a placement's.
std::optional<Plan> findDetour(const Plan& plan, Cost bound, const TrafficIn& trafficIn, Surroundings& around,
                               Workspace& workspace);

} // namespace elbowroom::routing
