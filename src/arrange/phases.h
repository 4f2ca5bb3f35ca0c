#pragma once

// Phases run across the lanes of a pool and have no members. A step is in the phase that holds its centre.

#include "arrange/floor_plan.h"
#include "arrange/lay_out.h"
#include "base/axis.h"
#include "model/lanes.h"

namespace elbowroom {

/// For each phase of the pool, the units in its lanes that lie in that phase on the plan's page.
std::vector<std::vector<int>> stepsByPhase(const FloorPlan& plan, const LaneSet& pool);

/// For each shape, the phase that it is a step of, or FloorPlan::none.
std::vector<int> phaseOfEach(const FloorPlan& plan);

/// Moves the far end of all the lanes, and of a container that ends with them. The phases stay.
void setLanesEnd(FloorPlan& plan, const LaneSet& pool, double end);

/// After units have moved on the plan, fits the phases round the steps that they hold on its page. Later
/// steps move on, and the lanes grow, as far as that takes. `newcomer` gets full padding within its phase.
void keepPhases(FloorPlan& plan, int newcomer = FloorPlan::none);

/// Like layOut(), but each step keeps its phase, and the phases follow each other along the flow.
Page layOutWithPhases(const Page& page, const LayoutOptions& options, const Task& task);

} // namespace elbowroom
