#pragma once

#include "layout/rows.h"

#include <cstdint>

namespace elbowroom::layered {

/// The moves that reorder one row. Each keeps a cluster's items together between its borders.
class RowSorter {
public:
    enum class Neighbours { Above, Below };

    explicit RowSorter(Rows& rows) : rows_(rows) {}

    /// Sorts by where each item's neighbours are on average. Clusters keep the order that they have there.
    void sortToward(int rank, Neighbours side);
    /// Swaps items that are side by side where that crosses less or, with `drift`, no more.
    /// True if it crosses less now.
    bool swapNeighbours(int rank, bool drift);
    /// What the crossings between a row and the next cost. Crossing a border counts for less.
    std::int64_t crossingCost(int rank);
    /// What the items cost that stand in the way of a row's level edges.
    [[nodiscard]] std::int64_t blockingCost(int rank) const;
    /// A loop meets a leaf at its side, so it crosses the leaf's other hops unless it lies outside them.
    [[nodiscard]] std::int64_t loopCost(int rank) const;

private:
    /// An item, or a cluster from border to border, as places in the row.
    struct Run {
        int begin = 0;
        int end = 0;
        double key = 0;
        bool free = true; ///< Has no neighbours, and so no key.
    };
    /// The place that a hop reaches in another row, and its weight.
    using Reach = std::pair<int, int>;

    [[nodiscard]] std::vector<Run> runsIn(const std::vector<int>& row, int begin, int end) const;
    [[nodiscard]] int farEnd(int hop, Neighbours side) const;
    [[nodiscard]] const std::vector<int>& hopsOf(int item, Neighbours side) const;
    void weigh(const std::vector<int>& row, Run& run, Neighbours side) const;
    void appendSorted(const std::vector<int>& row, int begin, int end, Neighbours side);
    bool swapWithin(std::vector<int>& row, int begin, int end, bool drift);
    /// What the two runs' hops cost in crossings as they are, and swapped.
    std::pair<std::int64_t, std::int64_t> costsOf(const std::vector<int>& row, const Run& left,
                                                  const Run& right);
    [[nodiscard]] bool areBothHeld(int leftItem, int rightItem) const;

    Rows& rows_;
    std::vector<int> sorted_;
    std::vector<Reach> leftReaches_;
    std::vector<Reach> rightReaches_;
    std::vector<std::int64_t> sums_;
};

} // namespace elbowroom::layered
