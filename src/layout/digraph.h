#pragma once

#include <vector>

namespace elbowroom::layered {

/// The successors of each vertex.
using Digraph = std::vector<std::vector<int>>;

/// The vertices in the order that a depth-first search leaves them. It starts at those that nothing
/// leads to, so an edge to a vertex that is left later closes a loop.
std::vector<int> finishingOrder(const Digraph& graph);

/// For each vertex a number that it shares with those it can reach and be reached from.
std::vector<int> strongComponents(const Digraph& graph);

/// The place of each number in the list.
std::vector<int> placesIn(const std::vector<int>& order);

} // namespace elbowroom::layered
