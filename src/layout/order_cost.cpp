#include "layout/order_cost.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace elbowroom::layered {
namespace {

/// The cost of the items that stand in the way of a row's level edges.
std::int64_t blockingCost(const Rows& rows, int rank) {
    std::int64_t cost = 0;
    for (const int index : rows.rows[rank]) {
        const Rows::Item& item = rows.items[index];
        if (item.beside != none && !isAttachment(item))
            cost += std::int64_t{costOfCrossing} * (std::abs(item.place - rows.items[item.beside].place) - 1);
        if (!item.opensLeft && !item.opensRight)
            continue;
        for (const int neighbour : rows.rows[rank])
            if (const Rows::Item& other = rows.items[neighbour];
                neighbour != index && other.cluster == item.cluster)
                cost += other.place < item.place ? costOfBlocking(other, item) : costOfBlocking(item, other);
    }
    return cost;
}

/// A loop meets a leaf at its side, so it crosses the leaf's other segments unless it lies outside them.
std::int64_t loopCost(const Rows& rows, int rank) {
    std::int64_t cost = 0;
    for (const int index : rows.rows[rank]) {
        for (const Way way : bothWays) {
            const std::vector<int>& segments = rows.segmentsOf(index, way);
            if (segments.size() < 3) // A loop needs a segment on each side of it.
                continue;
            int first = std::numeric_limits<int>::max();
            int last = 0;
            for (const int segment : segments) {
                if (!rows.segments[segment].loopsBack) {
                    first = std::min(first, rows.farItem(segment, way).place);
                    last = std::max(last, rows.farItem(segment, way).place);
                }
            }
            for (const int segment : segments)
                if (const int place = rows.farItem(segment, way).place;
                    rows.segments[segment].loopsBack && first < place && place < last)
                    cost += costOfCrossing;
        }
    }
    return cost;
}

/// The weighted crossings between a row and the next, counted as by Barth, Jünger and Mutzel.
std::int64_t crossingCost(const Rows& rows, int rank, std::vector<std::int64_t>& sums) {
    // A Fenwick tree of the weight that has reached each place so far, counted from the right.
    const int width = static_cast<int>(rows.rows[rank + 1].size());
    sums.assign(width + 1, 0);
    const auto slotOf = [&](int segment) { return width - rows.items[rows.segments[segment].lower].place; };
    std::int64_t cost = 0;
    for (const int item : rows.rows[rank]) {
        for (const int segment : rows.items[item].down)
            for (int slot = slotOf(segment) - 1; slot > 0; slot -= slot & -slot)
                cost += sums[slot] * crossingWeight(rows.segments[segment]);
        for (const int segment : rows.items[item].down)
            for (int slot = slotOf(segment); slot <= width; slot += slot & -slot)
                sums[slot] += crossingWeight(rows.segments[segment]);
    }
    return cost;
}

} // namespace

/// The branches of a trunk run as one line for much of their way, so the more there are, the less each
/// counts. A small chart needs no such estimate, as its likeliest drawings are really routed.
void weighSegments(const Chart& chart, Rows& rows) {
    for (Rows::Segment& segment : rows.segments) {
        const std::size_t branches = std::max(
            {std::size_t{2}, rows.items[segment.upper].down.size(), rows.items[segment.lower].up.size()});
        const double share =
            chart.trunks && !chart.isSmall() ? std::sqrt(2 / static_cast<double>(branches)) : 1;
        segment.weight = static_cast<int>(std::ceil(edgeWeight * share));
    }
}

std::int64_t costOfOrder(const Rows& rows) {
    std::vector<std::int64_t> sums;
    std::int64_t cost = 0;
    for (int rank = 0; rank < std::ssize(rows.rows); ++rank)
        cost += blockingCost(rows, rank) + loopCost(rows, rank) +
                (rank + 1 < std::ssize(rows.rows) ? crossingCost(rows, rank, sums) : 0);
    return cost;
}

} // namespace elbowroom::layered
