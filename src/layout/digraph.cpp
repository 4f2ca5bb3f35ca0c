#include "layout/digraph.h"

#include <algorithm>
#include <numeric>

namespace elbowroom::layered {
namespace {

/// Appends the unseen vertices that `start` reaches, each after its successors.
void searchFrom(const Digraph& graph, int start, std::vector<bool>& seen, std::vector<int>& finished) {
    if (seen[start])
        return;
    seen[start] = true;
    for (std::vector<std::pair<int, std::size_t>> path{{start, 0}}; !path.empty();) {
        auto& [vertex, tried] = path.back();
        if (tried == graph[vertex].size()) {
            finished.push_back(vertex);
            path.pop_back();
        } else if (const int next = graph[vertex][tried++]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, 0);
        }
    }
}

} // namespace

Digraph transposed(const Digraph& graph) {
    Digraph turned(graph.size());
    for (int from = 0; from < static_cast<int>(graph.size()); ++from)
        for (const int to : graph[from])
            turned[to].push_back(from);
    return turned;
}

std::vector<int> finishingOrder(const Digraph& graph, const std::vector<int>& preferred) {
    std::vector<bool> entered(graph.size());
    for (const std::vector<int>& successors : graph)
        for (const int vertex : successors)
            entered[vertex] = true;
    std::vector<int> starts(graph.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_partition(starts, [&](int vertex) { return !entered[vertex]; });
    starts.insert(starts.begin(), preferred.begin(), preferred.end());
    std::vector<bool> seen(graph.size());
    std::vector<int> finished;
    for (const int start : starts)
        searchFrom(graph, start, seen, finished);
    return finished;
}

std::vector<int> strongComponents(const Digraph& graph) {
    const Digraph turned = transposed(graph);
    std::vector<int> order = finishingOrder(graph);
    std::ranges::reverse(order);
    std::vector<bool> seen(graph.size());
    std::vector<int> components(graph.size());
    std::vector<int> found;
    for (const int start : order) {
        found.clear();
        searchFrom(turned, start, seen, found);
        for (const int vertex : found)
            components[vertex] = start;
    }
    return components;
}

} // namespace elbowroom::layered
