#pragma once

#include "base/task.h"
#include "model/as_drawn.h"

namespace elbowroom {

/// After connectors were handed to the router, gives each back the sides that its route in `drawn` used, if
/// the page reads better with them. Returns how many connectors that was.
int keepBetterSides(Page& page, const Routes& drawn, const routing::Settings& settings, const Task& task);

} // namespace elbowroom
