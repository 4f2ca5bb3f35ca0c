#pragma once

#include <vector>

namespace elbowroom::layered {

/// The successors of each vertex.
using Digraph = std::vector<std::vector<int>>;

Digraph transposed(const Digraph& graph);

/// The vertices in depth-first postorder, so an edge to a later one is a back edge. The search starts from
/// the `preferred` vertices, then from the sources, then from the rest.
std::vector<int> finishingOrder(const Digraph& graph, const std::vector<int>& preferred = {});

/// Numbers each vertex by its strongly connected component, with Kosaraju's algorithm.
std::vector<int> strongComponents(const Digraph& graph);

} // namespace elbowroom::layered
