#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// The rank of each leaf in a chart of swimlanes. A step that is handed to another lane stays level
/// with the one before it where the way across is clear. `order` has each part after its sources.
std::vector<int> ranksInLanes(const Chart& chart, std::vector<int> order);

} // namespace elbowroom::layered
