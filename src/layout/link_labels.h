#pragma once

#include <elbowroom/layout.h>

namespace elbowroom::layered {

/// Gives each routed link its label's box. Returns how many labels found no clear place on their own line.
int placeLabels(const Graph& graph, Drawing& drawing);

} // namespace elbowroom::layered
