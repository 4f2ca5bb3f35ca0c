#include "editor/edits/lanes.h"

#include "arrange/lane_table.h"
#include "editor/edits/placement.h"
#include "editor/edits/room.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/outline.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double flushWithin = 0.5;

bool areFlush(double one, double other) {
    return std::abs(one - other) < flushWithin;
}

bool areFlush(const QRectF& one, const QRectF& other, Axis axis) {
    return areFlush(extentOf(one, axis).start, extentOf(other, axis).start) &&
           areFlush(extentOf(one, axis).end, extentOf(other, axis).end);
}

bool isLaneOf(const Shape& lane, const Shape& pool) {
    return lane.parent == pool.id &&
           std::ranges::any_of(bothAxes, [&](Axis axis) { return areFlush(lane.box, bodyArea(pool), axis); });
}

bool areNeighbouringLanes(const Shape& one, const Shape& other) {
    return one.parent == other.parent && std::ranges::any_of(bothAxes, [&](Axis axis) {
               const Extent first = extentOf(one.box, axis);
               const Extent second = extentOf(other.box, axis);
               return areFlush(one.box, other.box, across(axis)) &&
                      (areFlush(first.end, second.start) || areFlush(second.end, first.start));
           });
}

/// The container, then all the lanes and pools that hang together with it.
QStringList frameworkOf(const Document& document, const QString& container) {
    QStringList framework{container};
    for (qsizetype i = 0; i < framework.size(); ++i) {
        const Shape& part = *document.shape(framework[i]);
        for (const Shape* other : document.shapesIn(grownBy(part.box, flushWithin))) {
            if (isContainer(*other) &&
                (isLaneOf(part, *other) || isLaneOf(*other, part) || areNeighbouringLanes(part, *other)) &&
                !framework.contains(other->id))
                framework.append(other->id);
        }
    }
    return framework;
}

/// Opens a gap along that side of the first container's body, or closes one. What lies beyond the gap
/// moves, and what reaches it stretches. Returns the latter.
QStringList moveEdge(Document& document, const QStringList& framework, Side side, double distance) {
    const QString& container = framework.first();
    const QPointF direction = outward(side);
    const double line = extentToward(bodyArea(*document.shape(container)), direction).end;
    Selection beyond;
    QStringList stretched;
    for (const QString& id : framework) {
        const Extent extent = extentToward(document.shape(id)->box, direction);
        if (id != container && extent.start > line - flushWithin) {
            beyond.shapes.insert(id);
        } else if (extent.end > line - flushWithin) {
            stretched.append(id);
            if (id != container)
                distance = std::max(distance, std::min(0.0, smallestShapeSize - extent.length()));
        }
    }
    for (const QString& id : std::as_const(stretched))
        resizeShape(document, id, withEdgeMoved(document.shape(id)->box, side, distance));
    moveItems(document, beyond, direction * distance);
    return stretched;
}

/// The place in the set of a lane that goes on that side of another.
qsizetype placeAt(const LaneSet& set, qsizetype lane, Side side) {
    return set.lanes.indexOf(lane) + (side == Side::Bottom || side == Side::Right ? 1 : 0);
}

/// The lanes that leave are in the set's order, and stay where they are.
void closeUpOver(Document& document, LaneSet set, const QList<qsizetype>& leaving) {
    FloorPlan plan(document.page());
    for (qsizetype i = leaving.size() - 1; i >= 0; --i) {
        closeOverLane(plan, set, set.lanes.indexOf(leaving[i]));
        set.lanes.removeOne(leaving[i]);
    }
    putChange(document, plan.change());
}

} // namespace

QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box) {
    const QStringList framework =
        isContainer(*document.shape(shape)) ? frameworkOf(document, shape) : QStringList{shape};
    if (framework.size() == 1) {
        resizeShape(document, shape, box);
        return {shape};
    }
    QStringList resized;
    for (const Side side : fourSides) {
        const double distance = extentToward(box, outward(side)).end -
                                extentToward(document.shape(shape)->box, outward(side)).end;
        if (distance != 0)
            resized += moveEdge(document, framework, side, distance);
    }
    resized.removeDuplicates();
    return resized;
}

std::optional<QString> addLaneBeside(Document& document, const QString& shape, Side side) {
    const qsizetype index = document.shapeZIndex(shape);
    const std::optional<LaneSet> set = laneSetWith(document.page(), index);
    if (!set || set->runs == axisThrough(side))
        return std::nullopt;
    const Shape source = *document.shape(shape);
    const qsizetype place = placeAt(*set, index, side);
    double breadth = extentOf(source.box, across(set->runs)).length();
    for (const qsizetype other : set->lanes) // One that has grown for its steps is no model.
        breadth = std::min(breadth, extentOf(document.page().shapes[other].box, across(set->runs)).length());
    FloorPlan plan(document.page());
    const Shape lane{.id = document.unusedShapeId(),
                     .kind = source.kind,
                     .box = openLaneGap(plan, *set, place, breadth),
                     .parent = source.parent,
                     .style = source.style};
    putChange(document, plan.change());
    document.put(lane);
    stackBehind(document, lane.id, shape);
    document.select(Selection::ofShape(lane.id));
    return lane.id;
}

std::optional<std::pair<QString, Side>> laneToJoin(const Document& document, const Shape& dropped) {
    const std::optional<LaneSet> own = laneSetWith({.shapes = {dropped}}, 0);
    const auto isFrame = [&](const QString& id) { return isContainer(*document.shape(id)); };
    if (!own || std::ranges::any_of(document.membersOf(dropped.id), isFrame)) // A pool stays a pool.
        return std::nullopt;
    const QPointF point = dropped.box.center();
    QList<const Shape*> near = document.shapesIn(dropped.box);
    std::ranges::reverse(near); // Lanes before their pool.
    for (const Shape* shape : std::as_const(near)) {
        const std::optional<LaneSet> set = laneSetWith(document.page(), document.shapeZIndex(shape->id));
        const bool fits =
            set && set->runs == own->runs && !set->lanes.contains(document.shapeZIndex(dropped.id));
        const auto place = fits ? lanesBefore(document.page(), *set, point) : std::nullopt;
        if (!place)
            continue;
        const Side later = set->runs == Qt::Horizontal ? Side::Bottom : Side::Right;
        const Shape& beside = document.page().shapes[set->lanes[std::max<qsizetype>(*place - 1, 0)]];
        return std::pair(beside.id, *place > 0 ? later : oppositeSide(later));
    }
    return std::nullopt;
}

bool reorderLanes(Document& document, const QSet<QString>& shapes, QPointF offset) {
    const QStringList outermost = outermostOf(document, shapes);
    const std::optional<LaneSet> set =
        outermost.isEmpty() ? std::nullopt
                            : laneSetWith(document.page(), document.shapeZIndex(outermost.first()));
    if (!set)
        return false;
    QList<qsizetype> dragged;
    QList<qsizetype> others;
    QRectF bounds;
    for (const qsizetype index : set->lanes) {
        const Shape& lane = document.page().shapes[index];
        (shapes.contains(lane.id) ? dragged : others).append(index);
        bounds |= shapes.contains(lane.id) ? lane.box.translated(offset) : QRectF();
    }
    if (others.isEmpty() || dragged.size() != outermost.size())
        return false;
    if (!lanesBefore(document.page(), *set, bounds.center())) {
        closeUpOver(document, *set, dragged);
        return false;
    }
    // They pass a lane as their leading edge passes that lane's middle.
    const Axis axis = across(set->runs);
    const double edge = extentOf(bounds, axis).at(coordinate(offset, axis) > 0 ? 1 : 0);
    const qsizetype to = std::ranges::count_if(others, [&](qsizetype lane) {
        return extentOf(document.page().shapes[lane].box, axis).at(0.5) < edge;
    });
    FloorPlan plan(document.page());
    stackLanes(plan, *set, others.first(to) + dragged + others.sliced(to));
    putChange(document, plan.change());
    return true;
}

void joinLanes(Document& document, const QString& lane, const QString& beside, Side side) {
    const QSizeF size = document.shape(lane)->box.size();
    const LaneSet set = laneSetWith(document.page(), document.shapeZIndex(beside)).value();
    const double lack =
        extentOf({{}, size}, set.runs).length() - extentOf(document.shape(beside)->box, set.runs).length();
    if (lack > 0) {
        const Side end = set.runs == Qt::Horizontal ? Side::Right : Side::Bottom;
        resizeWithLanes(document, beside, withEdgeMoved(document.shape(beside)->box, end, lack));
    }
    FloorPlan plan(document.page());
    const int own = plan.find(lane);
    for (const QString& id : withMembers(document, {lane}))
        plan.setPresent(plan.find(id), false);
    const QRectF gap = openLaneGap(plan, set, placeAt(set, document.shapeZIndex(beside), side),
                                   extentOf({{}, size}, across(set.runs)).length());
    plan.shift(own, gap.topLeft() - plan.box(own).topLeft());
    plan.setBox(own, gap);
    putChange(document, plan.change());
    Shape joined = *document.shape(lane);
    joined.parent = document.shape(beside)->parent;
    document.put(joined);
    keepMembersInFront(document, {lane});
}

void closeUpOverLane(Document& document, const QString& shape) {
    const qsizetype index = document.shapeZIndex(shape);
    if (const std::optional<LaneSet> set = laneSetWith(document.page(), index); set && set->lanes.size() > 1)
        closeUpOver(document, *set, {index});
}

} // namespace elbowroom
