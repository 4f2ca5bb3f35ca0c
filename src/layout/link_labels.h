#pragma once

#include <elbowroom/layout.h>

namespace elbowroom::layered {

/// Gives each routed link its label's box. Returns the sum of their LabelSpot::harm.
double placeLabels(const Graph& graph, Drawing& drawing);

} // namespace elbowroom::layered
