#pragma once

#include "layout/chart.h"

// The two ways in which a chart changes its shape to suit a sheet.
namespace elbowroom::layered {

/// Cuts a drawn chart between ranks and sets the lengths side by side, if it then fits its sheet better.
/// A cut passes through no cluster and through few edges.
void foldChart(Chart& chart);

/// A graph in which each row of three or more childless siblings has become one node: a stack of them
/// along the flow, as in an org chart.
class LeafStacks {
public:
    explicit LeafStacks(const Graph& graph);

    [[nodiscard]] const Graph& graph() const { return stacked_; }
    /// Turns a placement of graph() into one of the original graph.
    [[nodiscard]] Placement unstack(const Placement& placement) const;

private:
    void stack(const std::vector<int>& leaves);

    Graph stacked_;
    std::vector<int> nodes_;                 ///< The node in `stacked_` of each original one.
    std::vector<std::optional<Box>> within_; ///< The box of a stacked leaf, from the corner of its stack.
};

} // namespace elbowroom::layered
