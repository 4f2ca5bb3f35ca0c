#pragma once

#include "arrange/floor_plan.h"

namespace elbowroom {

/// Where a new shape belongs, and the way to push what is there.
struct NextPlace {
    QRectF box;
    Side push = Side::Bottom;
    int parent = FloorPlan::none;
};

/// One step on from `origin` on that side: in line with it, or beside the shapes that it leads to there.
/// It stays in the origin's container, unless the step is into the next lane.
NextPlace placeAfter(const FloorPlan& plan, int origin, Side side, QSizeF size);

/// The lane that meets that side of the unit's own, or `none`.
int laneBeyond(const FloorPlan& plan, int unit, Side side);

/// In the nearest row of a lane on that side, level with `origin` or else further along.
NextPlace placeInLane(const FloorPlan& plan, int origin, int lane, Side side, QSizeF size);

/// Next to `sibling`, in a row that is reached by going toward `side`.
NextPlace placeBeside(const FloorPlan& plan, int sibling, Side side, QSizeF size);

/// Right after `origin` on the way to `target`, which is to be pushed on.
NextPlace placeBetween(const FloorPlan& plan, int origin, int target, QSizeF size);

/// The side of one box that another lies beyond: with the page's flow if it does, or else the nearest.
Side sideAhead(const Page& page, const QRectF& from, const QRectF& to);

} // namespace elbowroom
