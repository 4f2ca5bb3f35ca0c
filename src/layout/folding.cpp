#include "layout/folding.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace elbowroom::layered {
namespace {

constexpr double foldGap = 60; ///< Between two lengths, for the lines that lead from one to the next.

/// Consecutive ranks between two places where the chart can be cut.
struct FoldedLength {
    int firstRank = 0;
    Span across = {};
    Span along = {};
};

std::vector<FoldedLength> stretchesOf(const Chart& chart) {
    constexpr int mostEdgesCut = 2;
    std::vector<int> changes(chart.parts[Chart::root].lastRank + 2); // In what lies across each channel.
    const auto bridge = [&](int first, int last, int weight) {
        changes[first + 1] += weight;
        changes[last + 1] -= weight;
    };
    for (const Chart::Edge& edge : chart.edges)
        bridge(chart.rankOf(edge.from), chart.rankOf(edge.to), edge.loopsBack ? mostEdgesCut : 1);
    for (const int member : chart.parts[Chart::root].members)
        bridge(chart.parts[member].firstRank, chart.parts[member].lastRank, mostEdgesCut + 1);
    std::vector<FoldedLength> stretches;
    for (int rank = 0, bridges = 0; rank <= chart.parts[Chart::root].lastRank; ++rank)
        if (bridges += changes[rank]; bridges <= mostEdgesCut)
            stretches.push_back({rank});
    for (const int member : chart.parts[Chart::root].members) {
        const Box& box = chart.parts[member].placed.box;
        FoldedLength& stretch =
            *--std::ranges::upper_bound(stretches, chart.rankOf(member), {}, &FoldedLength::firstRank);
        stretch.across.include({-upToGrid(-box.x), upToGrid(box.x + box.width)});
        stretch.along.include({-upToGrid(-box.y), upToGrid(box.y + box.height)});
    }
    std::erase_if(stretches, [](const FoldedLength& stretch) { return stretch.along.length() < 0; });
    return stretches;
}

/// Joins stretches in order, as a paragraph is filled with words, into lengths of at most `depth`.
std::vector<FoldedLength> joinedUpTo(const std::vector<FoldedLength>& stretches, double depth) {
    std::vector<FoldedLength> lengths;
    for (const FoldedLength& next : stretches) {
        if (lengths.empty() || next.along.right - lengths.back().along.left > depth)
            lengths.push_back(next);
        lengths.back().across.include(next.across);
        lengths.back().along.include(next.along);
    }
    return lengths;
}

Size sizeOfAll(const std::vector<FoldedLength>& lengths) {
    Size size{-foldGap, 0};
    for (const FoldedLength& length : lengths)
        size = {size.width + foldGap + length.across.length(), std::max(size.height, length.along.length())};
    return size;
}

} // namespace

void foldChart(Chart& chart) {
    constexpr int mostLengths = 24;
    constexpr double leastGain = 1.1; // A fold makes the chart harder to follow, so it has to pay.
    Box& bounds = chart.parts[Chart::root].placed.box;
    const std::vector<FoldedLength> stretches = stretchesOf(chart);
    std::vector<FoldedLength> best;
    double least = shrinkingToFit({bounds.width, bounds.height}, chart.sheet);
    for (int count = 2; count <= mostLengths; ++count) {
        std::vector<FoldedLength> lengths = joinedUpTo(stretches, bounds.height / count);
        for (double depth = bounds.height / count; std::ssize(lengths) > count; depth *= 1.03)
            lengths = joinedUpTo(stretches, depth);
        const double shrinking = shrinkingToFit(sizeOfAll(lengths), chart.sheet);
        if (shrinking * (best.empty() ? leastGain : 1.02) < least) {
            least = shrinking;
            best = lengths;
        }
    }
    if (best.size() < 2)
        return;
    std::vector<double> lefts{0};
    for (const FoldedLength& length : best)
        lefts.push_back(lefts.back() + length.across.length() + foldGap);
    for (int part = Chart::root + 1; part < chart.size(); ++part) {
        const auto length =
            --std::ranges::upper_bound(best, chart.rankOf(part), {}, &FoldedLength::firstRank);
        chart.parts[part].placed.box.x += lefts[length - best.begin()] - length->across.left;
        chart.parts[part].placed.box.y -= length->along.left;
    }
    bounds = {0, 0, sizeOfAll(best).width, sizeOfAll(best).height};
}

LeafStacks::LeafStacks(const Graph& graph)
    : stacked_(graph), nodes_(graph.nodes.size()), within_(graph.nodes.size()) {
    std::vector<int> degrees(graph.nodes.size());
    for (const Link& link : graph.links) {
        ++degrees[link.from];
        ++degrees[link.to];
    }
    for (const Node& node : graph.nodes)
        if (node.parent != none)
            degrees[node.parent] += 2; // A container is never a childless sibling.
    std::map<int, std::vector<int>> leaves;
    for (const Link& link : graph.links)
        if (degrees[link.to] == 1 && link.span == 1 && link.label.width == 0 &&
            !graph.nodes[link.from].decision && graph.nodes[link.to].parent == none &&
            graph.nodes[link.from].parent == none)
            leaves[link.from].push_back(link.to);
    std::iota(nodes_.begin(), nodes_.end(), 0);
    for (auto& [parent, siblings] : leaves) {
        std::ranges::sort(siblings);
        if (siblings.size() >= 3)
            stack(siblings);
    }
    // The first leaf of a stack stands for it. The others go, and the nodes that stay are numbered anew.
    std::erase_if(stacked_.links, [&](const Link& link) { return nodes_[link.to] != link.to; });
    std::vector<Node> kept;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
        const bool stays = nodes_[node] == node;
        nodes_[node] = stays ? static_cast<int>(kept.size()) : nodes_[nodes_[node]];
        if (stays)
            kept.push_back(stacked_.nodes[node]);
        if (stays && kept.back().parent != none)
            kept.back().parent = nodes_[kept.back().parent];
    }
    stacked_.nodes = kept;
    for (Link& link : stacked_.links)
        link = {nodes_[link.from], nodes_[link.to], link.label, link.span};
}

void LeafStacks::stack(const std::vector<int>& leaves) {
    constexpr double indent = 40; // For the line that runs along the stack.
    Size all{0, -2 * grid};
    for (const int leaf : leaves) {
        const Size size = turned(stacked_.nodes[leaf].size, stacked_.flow);
        within_[leaf] = {indent, all.height + 2 * grid, size.width, size.height};
        all = {std::max(all.width, upToGrid(indent + size.width, 2 * grid)),
               all.height + 2 * grid + upToGrid(size.height)};
        nodes_[leaf] = leaves.front();
    }
    for (const int leaf : leaves) {
        Box box = within_[leaf].value_or(Box());
        box.width = stacked_.nodes[leaf].stretches ? all.width - indent : box.width;
        within_[leaf] = fromDownward(box, stacked_.flow, all.height);
    }
    stacked_.nodes[leaves.front()] = {.size = turned(all, stacked_.flow), .startsWithRow = true};
}

Placement LeafStacks::unstack(const Placement& placement) const {
    Placement result;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        const Placed& outer = placement[nodes_[node]];
        if (const std::optional<Box>& box = within_[node])
            result.push_back({.box = {outer.box.x + box->x, outer.box.y + box->y, box->width, box->height},
                              .stacked = true});
        else
            result.push_back(outer);
    }
    return result;
}

} // namespace elbowroom::layered
