#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// Routes the links of a graph whose nodes have their places. Returns the routes in the order of the links.
std::vector<routing::Route> routeLinks(const Graph& graph, const Placement& placement, const Task& task);

/// The same for the edges of a chart that has been drawn, in the page's orientation.
std::vector<routing::Route> routeEdges(const Chart& chart, const Task& task);

} // namespace elbowroom::layered
