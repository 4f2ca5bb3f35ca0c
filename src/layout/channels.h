#pragma once

#include "layout/rows.h"

namespace elbowroom::layered {

/// Places leaves and clusters along the flow. The channel between two rows is as deep as the chart's
/// gap, or as its lines, labels and borders need.
void placeRows(Chart& chart, const Rows& rows);

} // namespace elbowroom::layered
