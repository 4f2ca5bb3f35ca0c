#pragma once

#include "arrange/floor_plan.h"

namespace elbowroom {

/// Where a new shape belongs, and the way to push what is there.
struct NextPlace {
    QRectF box;
    Side push;
};

/// One step on from `origin` on that side: in line with it, or beside the shapes that it leads to there.
NextPlace placeAfter(const FloorPlan& plan, int origin, Side side, QSizeF size);

/// Right after `origin` on the way to `target`, which is to be pushed on.
NextPlace placeBetween(const FloorPlan& plan, int origin, int target, QSizeF size);

} // namespace elbowroom
