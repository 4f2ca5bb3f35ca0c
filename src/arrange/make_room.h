#pragma once

#include "arrange/floor_plan.h"

namespace elbowroom {

/// The room that a shape asks for.
struct Claim {
    QString shape;
    QRectF box;
    /// For a shape that is new at this place: the way to push what is there. Unset, the shape grows
    /// from the box that it has, and whatever it overlaps already is left alone.
    std::optional<Side> push;
};

/// Gives the shape its box and pushes the others just enough. Rows and columns stay in line and in
/// order, containers grow round their members, and lanes stay edge to edge and equally long,
/// steps keep their phases, and locked shapes stay.
PageChange makeRoom(const Page& page, const Claim& claim);

/// The same on a plan, for one shape after another.
void makeRoom(FloorPlan& plan, int shape, const QRectF& box, std::optional<Side> push = {});

/// Like makeRoom() for a unit that grows, but leaves the phases to the caller.
void growUnit(FloorPlan& plan, int unit, const QRectF& box);

/// Gives many shapes their boxes at once, and stretches the whole page between them as far as needed.
void stretchForAll(FloorPlan& plan, const QList<std::pair<int, QRectF>>& boxes);

/// Pushes two units that overlap apart, the shorter way, and others as far as that takes.
void pushApart(FloorPlan& plan, int one, int other);

} // namespace elbowroom
