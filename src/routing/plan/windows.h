#pragma once

// The sparse search works in a window, so that its cost follows the shapes near the ends.

#include "routing/search/sparse_search.h"

namespace elbowroom::routing {

/// The ends, with room to get round them.
Rect firstWindow(const Surroundings& around);

/// Whether so much may lie in the window that it pays to try something cheaper before surveying it.
bool isVast(const Rect& window);

/// An area that holds every route cheaper than `cost`.
Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend);

/// The cheapest route anywhere, from as small a window as can prove it.
SparseResult searchOutward(Surroundings& around, Avoidance avoidance, Workspace& workspace);

/// The cheapest route that avoids its own ends and nothing else.
Polyline searchHeedlessly(Surroundings& around, Avoidance avoidance, Workspace& workspace);

} // namespace elbowroom::routing
