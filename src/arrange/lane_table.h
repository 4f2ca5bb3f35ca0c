#pragma once

// Swimlanes as the rows, or the columns, of a table. They stay edge to edge, and their pool fits them.

#include "arrange/floor_plan.h"
#include "model/lanes.h"

namespace elbowroom {

/// The set that the shape is a lane of. A container with its title at its head is one by itself.
std::optional<LaneSet> laneSetWith(const Page& page, qsizetype shape);

/// Opens a gap for a new lane that will have that place in the set, and returns its box.
QRectF openLaneGap(FloorPlan& plan, const LaneSet& set, qsizetype place, double breadth);
/// Closes the set over the lane at that place, which stays where it is.
void closeOverLane(FloorPlan& plan, const LaneSet& set, qsizetype place);
/// Puts the set's lanes in another order.
void stackLanes(FloorPlan& plan, const LaneSet& set, const QList<qsizetype>& order);

/// How many of the set's lanes have their middles before the point. None if it is well clear of them.
std::optional<qsizetype> lanesBefore(const Page& page, const LaneSet& set, QPointF point);

} // namespace elbowroom
