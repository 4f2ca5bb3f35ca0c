#include "layout/auto/plain_placement.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

using NodeRow = QList<int>;

/// Breadth first, from the nodes that nothing leads to and then from whatever is left on cycles.
QList<NodeRow> ranksOf(const LayoutGraph& graph) {
    const qsizetype count = graph.nodes.size();
    QList<QList<int>> successors(count);
    QList<bool> entered(count, false);
    for (const LayoutGraph::Link& link : graph.links) {
        successors[link.from].append(link.to);
        entered[link.to] = true;
    }
    QList<NodeRow> ranks;
    QList<bool> seen(count, false);
    const auto spreadFrom = [&](int start) {
        QList<std::pair<int, qsizetype>> queue{{start, 0}};
        while (!queue.isEmpty()) {
            const auto [node, rank] = queue.takeFirst();
            if (std::exchange(seen[node], true))
                continue;
            ranks.resize(std::max(ranks.size(), rank + 1));
            ranks[rank].append(node);
            for (const int next : std::as_const(successors[node]))
                queue.append({next, rank + 1});
        }
    };
    for (const bool onCycles : {false, true}) {
        for (int node = 0; node < count; ++node) {
            if (entered[node] == onCycles)
                spreadFrom(node);
        }
    }
    return ranks;
}

/// A very full rank takes several rows.
QList<NodeRow> rowsOf(const LayoutGraph& graph) {
    const auto longest = std::max<qsizetype>(12, std::lround(std::sqrt(graph.nodes.size())));
    QList<NodeRow> rows;
    for (const NodeRow& rank : ranksOf(graph)) {
        for (qsizetype first = 0; first < rank.size(); first += longest)
            rows.append(rank.mid(first, longest));
    }
    return rows;
}

} // namespace

Centres placePlainly(const LayoutGraph& graph) {
    QList<double> labelRoom(graph.nodes.size(), 0);
    for (const LayoutGraph::Link& link : graph.links)
        labelRoom[link.to] = std::max(labelRoom[link.to], link.label.height());

    constexpr double longestColumn = 100'000; // Keeps an endless chain within the coordinate limit.
    Centres centres(graph.nodes.size());
    QPointF corner;
    double columnWidth = 0;
    for (const NodeRow& row : rowsOf(graph)) {
        QSizeF extent(0, 0);
        double room = 0;
        for (const int node : row) {
            const QSizeF size = graph.nodes[node].size;
            extent = {extent.width() + size.width() + LayoutGraph::nodeGap,
                      std::max(extent.height(), size.height())};
            room = std::max(room, labelRoom[node]);
        }
        if (corner.y() > longestColumn)
            corner = {corner.x() + std::exchange(columnWidth, 0), 0};
        corner.ry() += room;
        // The first column is centred; later ones start at their left edge so that none overlap.
        double x = corner.x() > 0 ? corner.x() : -extent.width() / 2;
        for (const int node : row) {
            const double width = graph.nodes[node].size.width();
            centres[node] = {x + width / 2, corner.y() + extent.height() / 2};
            x += width + LayoutGraph::nodeGap;
        }
        columnWidth = std::max(columnWidth, extent.width());
        corner.ry() += extent.height() + LayoutGraph::rankGap;
    }
    return centres;
}

} // namespace elbowroom
