#pragma once

#include "routing/place/channel.h"
#include "routing/place/strand.h"

#include <functional>

namespace elbowroom::routing {

/// The other routes' strands that may end up in an area. Valid until the next call.
using TrafficIn = std::function<const Traffic&(const Rect&)>;

/// A course that has taken its place among the others.
struct Placement {
    Course course;
    std::vector<Strand> strands; ///< One for each leg.
    Cost conflicts = 0;          ///< What its crossings and its crowding cost.
    Cost displacement = 0;       ///< What leaving its centred place to lessen them costs.
};

/// Gives each leg of a centred course the lane in its channel that crosses and crowds the traffic
/// least, all legs together. This orders shared channels, and the ends along each side.
Placement placeAmong(const Course& course, const TrafficIn& trafficIn, Surroundings& around);

/// What one more end costs at a dock that the traffic may use already.
Cost dockingCost(const Terminal& terminal, Heading face, const Traffic& traffic, const Rules& rules);

} // namespace elbowroom::routing
