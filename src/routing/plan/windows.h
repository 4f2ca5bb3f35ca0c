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

struct Outcome {
    Polyline path = {}; ///< From the first end to the second; empty if there is none.
    int shutEnd = 0;    ///< Where there is none, an end that cannot get out.
};

/// The cheapest route anywhere, from as small a window as can prove it. The search sets out from the end
/// `start`.
Outcome searchOutward(Surroundings& around, Avoidance avoidance, int start, Workspace& workspace);

/// The cheapest route that avoids its own ends and nothing else.
Polyline searchHeedlessly(Surroundings& around, Avoidance avoidance, Workspace& workspace);

} // namespace elbowroom::routing
