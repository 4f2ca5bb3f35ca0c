#pragma once

#include "routing/place/course.h"
#include "routing/search/workspace.h"

namespace elbowroom::routing {

/// A way for one connector, before it takes its place among the others.
struct Plan {
    Polyline raw;
    Polyline straightened;
    /// The grid search's path once straightened, still on the grid. Empty for other searches.
    Polyline onGrid;
    std::size_t expanded = 0;

    Course course; ///< Centred. Empty for a line at any angle, which is final as straightened.
    std::vector<Channel> channels; ///< Those of the course.
    /// What it costs with no other connector present. Unset where it must not be traded for a detour.
    std::optional<Cost> price;
    /// The terms that a detour must meet too.
    std::vector<Waypoint> via;
    Avoidance avoidance = Avoidance::Zones;

    /// Whether later stages would make the same of both.
    bool leadsToSameAs(const Plan& other) const {
        return course == other.course && channels == other.channels && price == other.price &&
               straightened == other.straightened && via == other.via && avoidance == other.avoidance;
    }
};

/// The centred plan for an orthogonal path that runs from box to box and meets `via`.
Plan orthogonalPlan(Polyline path, Surroundings& around, std::span<const Waypoint> via = {});

/// Of the ways that cost the same as the search's, takes one that is likelier to share a trunk.
Polyline favouringTrunks(Polyline path, Surroundings& around);

/// Gives the plan its price, unless it is blocked: then no other way is better.
void allowDetours(Plan& plan, Avoidance avoidance, Surroundings& around);

/// Length, bends, port preferences and needless borders.
Cost priceOf(const Polyline& path, Surroundings& around);

/// By the connector's style and the search that the settings name.
Plan planAlone(Surroundings& around, Workspace& workspace);

/// Always gives a way: clearance, and then shapes, give way where they leave none.
Plan planSparse(Surroundings& around, Workspace& workspace);

/// The sparse search works in a window, so that its cost follows the shapes near the ends. This is the first.
Rect firstWindow(const Surroundings& around);

/// A way through those waypoints that can be met, if any can. `plain` is the way without them.
std::optional<Plan> planThroughWaypoints(const Polyline& plain, Avoidance avoidance, Surroundings& around,
                                         Workspace& workspace);

/// Unset where the grid holds no way.
std::optional<Plan> planOnGrid(Surroundings& around, Workspace& workspace);

Plan planDirect(Surroundings& around, Workspace& workspace);
Plan planStraight(const Surroundings& around);

} // namespace elbowroom::routing
