#pragma once

// What an end costs for the other ends that use the same side of its shape.

#include "routing/place/segment.h"
#include "routing/scene/ports.h"

namespace elbowroom::routing {

/// For the connector's first (0) or second end, on that face of its shape.
Cost sideCost(int end, Heading face, const Traffic& traffic, const Surroundings& around);

void addSideCosts(PortsByEnd& ports, const Traffic& traffic, const Surroundings& around);

} // namespace elbowroom::routing
