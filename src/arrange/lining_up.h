#pragma once

#include "arrange/floor_plan.h"
#include "base/axis.h"

namespace elbowroom {

// Both move the given units, which are no frames, along the axis only.

/// Gives one middle to units whose middles nearly agree. Connected ones may be further out.
void lineUp(FloorPlan& plan, const std::vector<int>& units, Axis axis);

/// Where units in line have nearly equal gaps, makes them equal. Each takes its line across along.
void evenGaps(FloorPlan& plan, const std::vector<int>& units, Axis axis);

} // namespace elbowroom
