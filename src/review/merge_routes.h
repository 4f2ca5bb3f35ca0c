#pragma once

// A kept route was worked out from where the shapes were, and so were many of the pins, waypoints and label
// places that a draw.io file gives with it. They are not edits, and must not merge as if they were.

#include "review/conflict.h"

namespace elbowroom {

/// Before a merge: where a connector's course would conflict, takes back the side's change that only followed
/// from moving shapes.
void dropComputedRoutes(Versions<Page>& pages);

/// After it: hands to the router each kept route that no version had with its shapes where they now are.
void releaseStaleRoutes(Page& merged, const Versions<Page>& pages);

} // namespace elbowroom
