#pragma once

#include "routing/place/ordering.h"
#include "routing/plan/plan.h"
#include "routing/search/workspace.h"

namespace elbowroom::routing {

struct Settlement {
    Placement placement;
    std::size_t chosen = 0;     ///< Which of the given plans it follows, unless there is a detour.
    std::optional<Plan> detour; ///< A new plan that beat them all.
};

/// Places a connector among the traffic: on the best of the plans that it has, or, where that one
/// crosses or crowds others, on a detour if one costs less.
Settlement negotiate(std::span<const Plan* const> plans, const TrafficIn& trafficIn, Surroundings& around,
                     Workspace& workspace);

} // namespace elbowroom::routing
