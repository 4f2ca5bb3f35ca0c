#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// Gives each part its rows. Afterwards every edge joins two leaves and points down, or lies level:
/// between two lanes, or from a decision to a retry. Edges are short, and clusters that lead to one another
/// follow one another.
void assignRanks(Chart& chart);

} // namespace elbowroom::layered
