#pragma once

// How one connector goes when no other is present.

#include "routing/plan/plan.h"
#include "routing/search/workspace.h"

namespace elbowroom::routing {

/// By the connector's style and the search that the settings name.
Plan planAlone(Surroundings& around, Workspace& workspace);

/// Always gives a way: clearance, and then shapes, give way where they leave none.
Plan planSparse(Surroundings& around, Workspace& workspace);

/// A way through those waypoints that can be met, if any can. `plain` is the way without them.
std::optional<Plan> planThroughWaypoints(const Polyline& plain, Avoidance avoidance, Surroundings& around,
                                         Workspace& workspace);

/// Unset where the grid holds no way.
std::optional<Plan> planOnGrid(Surroundings& around, Workspace& workspace);

Plan planDirect(Surroundings& around, Workspace& workspace);
Plan planStraight(const Surroundings& around);

} // namespace elbowroom::routing
