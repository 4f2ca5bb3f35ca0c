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
    const qsizetype index = document.shapeRank(shape);
    const std::optional<LaneSet> set = laneSetWith(document.page(), index);
    if (!set || set->runs == axisThrough(side))
        return std::nullopt;
    const Shape source = *document.shape(shape);
    const qsizetype place = set->lanes.indexOf(index) + (side == Side::Bottom || side == Side::Right ? 1 : 0);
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
    if (!own)
        return std::nullopt;
    const QPointF point = dropped.box.center();
    QList<const Shape*> near = document.shapesIn(dropped.box);
    std::ranges::reverse(near); // Lanes before their pool.
    for (const Shape* shape : std::as_const(near)) {
        const std::optional<LaneSet> set = laneSetWith(document.page(), document.shapeRank(shape->id));
        const auto place =
            set && set->runs == own->runs ? lanesBefore(document.page(), *set, point) : std::nullopt;
        if (!place)
            continue;
        const Side later = set->runs == Qt::Horizontal ? Side::Bottom : Side::Right;
        const Shape& beside = document.page().shapes[set->lanes[std::max<qsizetype>(*place - 1, 0)]];
        return std::pair(beside.id, *place > 0 ? later : oppositeSide(later));
    }
    return std::nullopt;
}

bool reorderLane(Document& document, const QString& shape, QPointF offset) {
    const qsizetype index = document.shapeRank(shape);
    const std::optional<LaneSet> set = laneSetWith(document.page(), index);
    if (!set || set->lanes.size() < 2)
        return false;
    const qsizetype from = set->lanes.indexOf(index);
    const QRectF dragged = document.shape(shape)->box.translated(offset);
    if (!lanesBefore(document.page(), *set, dragged.center())) {
        closeUpOverLane(document, shape);
        return false;
    }
    // It passes a lane as its leading edge passes that lane's middle.
    const Axis axis = across(set->runs);
    const bool later = coordinate(offset, axis) > 0;
    const double edge = extentOf(dragged, axis).at(later ? 1 : 0);
    const qsizetype to = std::ranges::count_if(set->lanes, [&](qsizetype lane) {
        return lane != index && extentOf(document.page().shapes[lane].box, axis).at(0.5) < edge;
    });
    FloorPlan plan(document.page());
    moveLane(plan, *set, from, to);
    putChange(document, plan.change());
    return true;
}

void closeUpOverLane(Document& document, const QString& shape) {
    const qsizetype index = document.shapeRank(shape);
    if (const std::optional<LaneSet> set = laneSetWith(document.page(), index);
        set && set->lanes.size() > 1) {
        FloorPlan plan(document.page());
        closeOverLane(plan, *set, set->lanes.indexOf(index));
        putChange(document, plan.change());
    }
}

} // namespace elbowroom
