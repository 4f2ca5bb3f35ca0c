#pragma once

#include <vector>

namespace elbowroom::layered {

/// The successors of each vertex.
using Digraph = std::vector<std::vector<int>>;

/// The vertices in depth-first postorder, starting from the sources. An edge to a later one is a back edge.
std::vector<int> finishingOrder(const Digraph& graph);

/// Numbers each vertex by its strongly connected component, with Kosaraju's algorithm.
std::vector<int> strongComponents(const Digraph& graph);

} // namespace elbowroom::layered
