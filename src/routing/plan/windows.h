#pragma once

// The sparse search works in a window, so that its cost follows the shapes near the ends.

#include "routing/search/sparse_search.h"

namespace elbowroom::routing {

/// The ends, with room to get round them.
Rect firstWindow(const Surroundings& around);

/// An area that holds every route cheaper than `cost`.
Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend);

/// The cheapest route anywhere, from as small a window as can prove it.
SparseResult searchOutward(Surroundings& around, Avoidance avoidance, Workspace& workspace);

/// A route that avoids only its own ends, for when every other search has run out of room.
Polyline searchHeedlessly(Surroundings& around, Workspace& workspace);

} // namespace elbowroom::routing
