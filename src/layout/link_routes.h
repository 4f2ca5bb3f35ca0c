#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// Routes the links of a graph whose nodes have their places.
Drawing routeLinks(const Graph& graph, const Arrangement& arrangement, const Task& task);

/// A chart that has been drawn, as the graph that it would be on the page by itself. Its parts are the nodes.
Graph graphOf(const Chart& chart);

/// Routes the links of graphOf(chart).
Drawing routeEdges(const Chart& chart, const Graph& graph, const Task& task);

} // namespace elbowroom::layered
