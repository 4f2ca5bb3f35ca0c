#include "arrange/lane_table.h"

#include "arrange/make_room.h"
#include "base/axis.h"
#include "base/polyline.h"
#include "model/resolved_style.h"

namespace elbowroom {
namespace {

/// The side on which later lanes lie.
Side laterSide(const LaneSet& set) {
    return set.runs == Qt::Horizontal ? Side::Bottom : Side::Right;
}

int laneAt(const LaneSet& set, qsizetype place) {
    return static_cast<int>(set.lanes.at(place));
}

Extent breadthOf(const FloorPlan& plan, const LaneSet& set, int shape) {
    return extentOf(plan.box(shape), across(set.runs));
}

void shiftLanes(FloorPlan& plan, const LaneSet& set, qsizetype first, qsizetype end, double distance) {
    for (qsizetype place = first; place < end; ++place)
        plan.shift(laneAt(set, place), outward(laterSide(set)) * distance);
}

} // namespace

std::optional<LaneSet> laneSetWith(const Page& page, qsizetype shape) {
    const Shape& lane = page.shapes.at(shape);
    if (lane.kind != Kind::Container || lane.group)
        return std::nullopt;
    for (const LaneSet& set : laneSetsOf(page))
        if (set.lanes.contains(shape))
            return set;
    const TitleBand band = resolvedStyle(lane).titleBand;
    if (band == TitleBand::Left || (band == TitleBand::Top && lane.box.height() > lane.box.width()))
        return LaneSet{band == TitleBand::Left ? Qt::Horizontal : Qt::Vertical, {shape}};
    return std::nullopt;
}

QRectF openLaneGap(FloorPlan& plan, const LaneSet& set, qsizetype place, double breadth) {
    const int last = laneAt(set, set.lanes.size() - 1);
    const QRectF lastBox = plan.box(last);
    const double start = place < set.lanes.size() ? breadthOf(plan, set, laneAt(set, place)).start
                                                  : breadthOf(plan, set, last).end;
    makeRoom(plan, last, withEdgeMoved(lastBox, laterSide(set), breadth));
    plan.setBox(last, lastBox);
    shiftLanes(plan, set, place, set.lanes.size(), breadth);
    const Extent length = extentOf(lastBox, set.runs);
    return {onAxis(set.runs, length.start, start), onAxis(set.runs, length.end, start + breadth)};
}

void closeOverLane(FloorPlan& plan, const LaneSet& set, qsizetype place) {
    const double breadth = breadthOf(plan, set, laneAt(set, place)).length();
    const double end = breadthOf(plan, set, laneAt(set, set.lanes.size() - 1)).end;
    shiftLanes(plan, set, place + 1, set.lanes.size(), -breadth);
    const int pool = plan.parent(laneAt(set, place));
    if (pool == FloorPlan::none || std::abs(breadthOf(plan, set, pool).end - end) >= 1)
        return;
    // A pool that is a lane itself closes its own set.
    if (const auto outer = laneSetWith(plan.page(), pool); outer && outer->runs == set.runs)
        shiftLanes(plan, *outer, outer->lanes.indexOf(pool) + 1, outer->lanes.size(), -breadth);
    plan.setBox(pool, withEdgeMoved(plan.box(pool), laterSide(set), -breadth));
}

void stackLanes(FloorPlan& plan, const LaneSet& set, const QList<qsizetype>& order) {
    double start = breadthOf(plan, set, laneAt(set, 0)).start;
    for (const qsizetype lane : order) {
        const Extent own = breadthOf(plan, set, static_cast<int>(lane));
        plan.shift(static_cast<int>(lane), outward(laterSide(set)) * (start - own.start));
        start += own.length();
    }
}

std::optional<qsizetype> lanesBefore(const Page& page, const LaneSet& set, QPointF point) {
    constexpr double reach = 60;
    const QRectF bounds = page.shapes[set.lanes.first()].box | page.shapes[set.lanes.last()].box;
    if (!grownBy(bounds, reach).contains(point))
        return std::nullopt;
    return std::ranges::count_if(set.lanes, [&](qsizetype lane) {
        return coordinate(page.shapes[lane].box.center() - point, across(set.runs)) < 0;
    });
}

} // namespace elbowroom
