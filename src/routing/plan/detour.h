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
    Room room;
    bool isShortAnswer;
    Span channel; ///< Empty while it has room for more.
    std::array<ShapeSide, 2> sides;
    Net net;
    bool operator==(const Obstruction&) const = default;
};

/// Where to look for a detour, and what it must cost less than.
struct DetourQuery {
    Rect window;
    Cost bound = 0;
    bool operator==(const DetourQuery&) const = default;
};

/// All that a plan costs once it is placed.
inline Cost totalCost(const Plan& plan, const Placement& placement) {
    return plan.price.value_or(0) + placement.conflicts + placement.displacement;
}

/// Unset where the plan crosses and crowds nothing, or may not be traded for another.
std::optional<DetourQuery> detourQueryFor(const Plan& plan, const Placement& placement,
                                          const Request& request);

/// Another way than `plan`'s, on the same terms, that is within the bound by the search's reckoning of
/// crossings. That is rougher than a placement's.
std::optional<Plan> findDetour(const Plan& plan, const DetourQuery& query, const TrafficIn& trafficIn,
                               Surroundings& around, Workspace& workspace);

} // namespace elbowroom::routing
