#pragma once

#include "layout/auto/layout_graph.h"

namespace elbowroom {

/// Puts the nodes in rows by their distance from a start, in linear time. Ignores clusters.
Centres placePlainly(const LayoutGraph& graph);

} // namespace elbowroom
