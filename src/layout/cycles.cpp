#include "layout/digraph.h"
#include "layout/stages.h"

#include <algorithm>
#include <functional>

namespace elbowroom::layered {
namespace {

void reverseEdge(Chart::Edge& edge) {
    std::swap(edge.from, edge.to);
    std::swap(edge.fromPort, edge.toPort);
    std::swap(edge.fromRow, edge.toRow);
    edge.loopsBack = !edge.loopsBack;
}

/// The parts in reverse postorder, of a search that starts where the first edges were written.
std::vector<int> depthFirstOrder(const Digraph& graph, const std::vector<int>& tails) {
    std::vector<int> order = finishingOrder(graph, tails);
    std::ranges::reverse(order);
    return order;
}

std::vector<double> positionsIn(const std::vector<int>& order) {
    std::vector<double> positions(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        positions[order[place]] = static_cast<double>(place);
    return positions;
}

/// Sifting, a heuristic for the feedback arc set: each vertex moves to where the fewest of its edges point
/// backward. It has to gain more than one edge, so that close cases stay as they were written.
void sift(const Digraph& successors, std::vector<double>& positions) {
    const Digraph predecessors = transposed(successors);
    for (std::size_t vertex = 0; vertex < successors.size(); ++vertex) {
        std::vector<std::pair<double, int>> passes; // Where it passes a neighbour, and what that changes.
        for (const int next : successors[vertex])
            passes.emplace_back(positions[next], +1);
        for (const int previous : predecessors[vertex])
            passes.emplace_back(positions[previous], -1);
        std::ranges::sort(passes);
        int backward = 0;
        int now = 0;
        std::pair best(0, passes.empty() ? 0 : passes.front().first - 1);
        for (std::size_t i = 0; i < passes.size(); ++i) {
            backward += passes[i].second;
            const double next = i + 1 < passes.size() ? passes[i + 1].first : passes[i].first + 2;
            if (passes[i].first < positions[vertex])
                now = backward;
            if (next > passes[i].first && backward < best.first)
                best = {backward, (passes[i].first + next) / 2};
        }
        if (best.first + 1 < now)
            positions[vertex] = best.second;
    }
}

/// Treats each cluster as one vertex among its siblings, and reverses the edges that close cycles there.
void breakCyclesAmongClusters(Chart& chart, int fewestClusters) {
    Digraph successors(chart.size());
    std::vector<int> tails;
    for (const Chart::Edge& edge : chart.edges) {
        const auto [from, to] = siblingsAbove(chart.parts, edge.from, edge.to);
        successors[from].push_back(to);
        tails.push_back(from);
    }
    const std::vector<int> components = strongComponents(successors);
    std::vector<double> positions = positionsIn(depthFirstOrder(successors, tails));
    std::vector<int> clusters(chart.size());
    for (int part = 0; part < chart.size(); ++part) {
        clusters[components[part]] += chart.parts[part].isCluster();
        std::erase_if(successors[part], [&](int next) { return components[next] != components[part]; });
    }
    sift(successors, positions);
    for (Chart::Edge& edge : chart.edges) {
        const auto [from, to] = siblingsAbove(chart.parts, edge.from, edge.to);
        if (components[from] == components[to] && clusters[components[from]] >= fewestClusters &&
            std::pair(positions[to], to) < std::pair(positions[from], from))
            reverseEdge(edge);
    }
}

} // namespace

std::vector<int> breakCycles(Chart& chart) {
    const bool hasClusters = std::any_of(chart.parts.begin() + Chart::root + 1, chart.parts.end(),
                                         std::mem_fn(&Chart::Part::isCluster));
    if (hasClusters && !chart.parts[Chart::root].holdsLanes && chart.layering != Layering::Loose)
        breakCyclesAmongClusters(chart, chart.layering == Layering::Strict ? 1 : 2);
    Digraph successors(chart.size());
    for (const Chart::Edge& edge : chart.edges)
        successors[edge.from].push_back(edge.to);
    std::vector<int> order = depthFirstOrder(successors, {});
    const std::vector<double> positions = positionsIn(order);
    for (Chart::Edge& edge : chart.edges)
        if (positions[edge.to] < positions[edge.from])
            reverseEdge(edge);
    return order;
}

} // namespace elbowroom::layered
