#pragma once

#include "layout/rows.h"

namespace elbowroom::layered {

inline constexpr int edgeWeight = 24; ///< A crossing costs the product of the weights of both segments.
inline constexpr int borderWeight = edgeWeight / 3;
inline constexpr int costOfCrossing = edgeWeight * edgeWeight;

/// Sets the weights that the costs below go by.
void weighSegments(const Chart& chart, Rows& rows);

inline int crossingWeight(const Rows::Segment& segment) {
    return segment.edges == 0 ? borderWeight : segment.weight;
}

/// A level edge crosses a line in its way, and has to go round a leaf.
inline int costOfBlocking(const Rows::Item& left, const Rows::Item& right) {
    const auto costOf = [](const Rows::Item& item) {
        return item.isBorder() ? 0 : item.role == Rows::Role::Leaf ? 2 * costOfCrossing : costOfCrossing;
    };
    return (left.opensRight ? costOf(right) : 0) + (right.opensLeft ? costOf(left) : 0);
}

/// A note, which has no edge but the level one to the leaf that it stands beside.
inline bool isAttachment(const Rows::Item& item) {
    return item.beside != none && item.up.empty() && item.down.empty();
}

/// What the present order of the rows costs: its crossings, and the items in the way of level edges.
std::int64_t costOfOrder(const Rows& rows);

} // namespace elbowroom::layered
