#pragma once

// The two steps of Tidy that make rows and columns. Neither moves the shapes that `held` marks.

#include "arrange/floor_plan.h"
#include "base/axis.h"

namespace elbowroom {

/// Brings the units whose middles nearly agree on the axis exactly in line.
void lineUp(FloorPlan& plan, const std::vector<int>& units, Axis axis, const std::vector<bool>& held);

/// Makes nearly equal gaps along the axis equal, within each phase. `phaseOf` is by shape.
void evenOutGaps(FloorPlan& plan, const std::vector<int>& units, Axis axis, const std::vector<int>& phaseOf,
                 const std::vector<bool>& held);

} // namespace elbowroom
