#include "editor/edits/lanes.h"

#include "editor/edits/phases.h"
#include "editor/edits/placement.h"
#include "editor/edits/room.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/default_look.h"
#include "model/lanes.h"
#include "model/outline.h"

namespace elbowroom {
namespace {

/// The pool that the shape is a lane of.
std::optional<LaneSet> poolWith(const Document& document, const QString& shape) {
    return isLane(*document.shape(shape)) ? laneSetWith(document.page(), document.shapeZIndex(shape))
                                          : std::nullopt;
}

/// The side on which later lanes lie.
Side laterSide(const LaneSet& set) {
    return endSideOf(across(set.runs));
}

Extent breadthOf(const FloorPlan& plan, const LaneSet& set, qsizetype shape) {
    return extentOf(plan.box(static_cast<int>(shape)), across(set.runs));
}

/// Puts the lanes edge to edge in the given order, from `start` on.
void stackLanes(FloorPlan& plan, const LaneSet& set, const QList<qsizetype>& order, double start) {
    for (const qsizetype lane : order) {
        const Extent own = breadthOf(plan, set, lane);
        plan.shift(static_cast<int>(lane), outward(laterSide(set)) * (start - own.start));
        start += own.length();
    }
}

/// Opens a gap for a lane on that side of another, and returns the gap.
QRectF openLaneGap(FloorPlan& plan, const LaneSet& set, int beside, Side side, double breadth) {
    const double start = breadthOf(plan, set, beside).at(side == laterSide(set) ? 1 : 0);
    const int last = static_cast<int>(set.lanes.last());
    const QRectF lastBox = plan.box(last);
    makeRoom(plan, last, withEdgeMoved(lastBox, laterSide(set), breadth));
    plan.setBox(last, lastBox);
    stackLanes(plan, set, set.lanes.sliced(set.lanes.indexOf(beside) + (side == laterSide(set) ? 1 : 0)),
               start + breadth);
    const Extent length = extentOf(lastBox, set.runs);
    return {onAxis(set.runs, length.start, start), onAxis(set.runs, length.end, start + breadth)};
}

/// Whether a lane that is dragged to the point is near enough to belong to the pool.
bool isAtPool(const Page& page, const LaneSet& set, QPointF point) {
    return grownBy(page.shapes[set.lanes.first()].box | page.shapes[set.lanes.last()].box, 60)
        .contains(point);
}

qsizetype countBefore(const Page& page, const QList<qsizetype>& lanes, Axis axis, double place) {
    return std::ranges::count_if(
        lanes, [&](qsizetype lane) { return extentOf(page.shapes[lane].box, axis).at(0.5) < place; });
}

/// The container, followed by all the lanes, phases and pools that are resized together with it.
QStringList frameworkOf(const Document& document, const QString& container) {
    QStringList framework{container};
    QList<QStringList> pools;
    for (const LaneSet& set : laneSetsOf(document.page())) {
        QStringList& pool = pools.emplaceBack();
        for (const qsizetype band : set.lanes + set.phases)
            pool.append(document.page().shapes[band].id);
        const Shape& first = *document.shape(pool.first());
        const Shape* parent = first.parent ? document.shape(*first.parent) : nullptr;
        if (parent && extentOf(first.box, set.runs).end > extentOf(parent->box, set.runs).end - laneTolerance)
            pool.append(parent->id);
    }
    for (qsizetype i = 0; i < framework.size(); ++i)
        for (QStringList& pool : pools)
            if (pool.contains(framework[i]))
                framework += std::exchange(pool, {});
    framework.removeDuplicates();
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
        if (id != container && extent.start > line - laneTolerance) {
            beyond.shapes.insert(id);
        } else if (extent.end > line - laneTolerance) {
            stretched.append(id);
            if (id != container)
                distance = std::max(distance, std::min(0.0, smallestShapeSize - extent.length()));
        }
    }
    beyond.shapes += stepsInPhases(document, beyond.shapes);
    for (const QString& id : std::as_const(stretched))
        resizeShape(document, id, withEdgeMoved(document.shape(id)->box, side, distance));
    moveItems(document, beyond, direction * distance);
    return stretched;
}

/// Stacks the lanes that stay and shrinks their pool. The lanes that leave are not moved.
void closeUpOver(Document& document, const LaneSet& set, const QList<qsizetype>& leaving) {
    adoptSteps(document, set);
    FloorPlan plan(document.page());
    QList<qsizetype> staying = set.lanes;
    staying.removeIf([&](qsizetype lane) { return leaving.contains(lane); });
    const double end = breadthOf(plan, set, set.lanes.last()).end;
    stackLanes(plan, set, staying, breadthOf(plan, set, set.lanes.first()).start);
    const int pool = plan.parent(static_cast<int>(staying.last()));
    const double freed = end - breadthOf(plan, set, staying.last()).end;
    for (const qsizetype phase : set.phases)
        plan.setBox(static_cast<int>(phase),
                    withEdgeMoved(plan.box(static_cast<int>(phase)), laterSide(set), -freed));
    if (pool != FloorPlan::none && breadthOf(plan, set, pool).end <= end + laneTolerance) {
        plan.setBox(pool, withEdgeMoved(plan.box(pool), laterSide(set), -freed));
        if (const auto outer = laneSetWith(plan.page(), pool); outer && outer->runs == set.runs)
            stackLanes(plan, *outer, outer->lanes, breadthOf(plan, *outer, outer->lanes.first()).start);
    }
    putChange(document, plan.change());
}

/// A dragged phase passes another when its leading edge passes that one's middle. It never leaves its pool.
bool reorderPhase(Document& document, const QString& phase, QPointF offset) {
    const qsizetype index = document.shapeZIndex(phase);
    const std::optional<LaneSet> pool = laneSetWith(document.page(), index);
    if (!pool)
        return false;
    const double edge = extentOf(document.shape(phase)->box.translated(offset), pool->runs)
                            .at(coordinate(offset, pool->runs) > 0 ? 1 : 0);
    QList<qsizetype> others = pool->phases;
    others.removeOne(index);
    movePhase(document, *pool, pool->phases.indexOf(index),
              countBefore(document.page(), others, pool->runs, edge));
    return true;
}

} // namespace

QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box) {
    const QStringList framework =
        isContainer(*document.shape(shape)) ? frameworkOf(document, shape) : QStringList{shape};
    if (framework.size() == 1) {
        resizeShape(document, shape, box);
        return {shape};
    }
    if (const std::optional<LaneSet> pool = poolAround(document, shape))
        adoptSteps(document, *pool);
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
    const std::optional<LaneSet> set = poolWith(document, shape);
    if (!set || set->runs == axisThrough(side))
        return std::nullopt;
    adoptSteps(document, *set);
    const Shape source = *document.shape(shape);
    FloorPlan plan(document.page());
    // The narrowest lane gives the breadth, since the others may have grown for their steps.
    double breadth = routing::coordinateLimit;
    for (const qsizetype other : set->lanes)
        breadth = std::min(breadth, breadthOf(plan, *set, other).length());
    Shape lane{.id = document.unusedShapeId(),
               .kind = source.kind,
               .box = openLaneGap(plan, *set, plan.find(shape), side, breadth),
               .parent = source.parent,
               .role = source.role,
               .style = source.style};
    if (Shape plain = withoutDefaultLook(lane);
        lane.style->fill && applyTint(plain, set->lanes.size())) { // It takes the next tint.
        lane.style.edit().fill = plain.style->fill;
        lane.style.edit().stroke = plain.style->stroke;
    }
    putChange(document, plan.change());
    document.put(lane);
    stackBehind(document, lane.id, shape);
    document.select(Selection::ofShape(lane.id));
    return lane.id;
}

std::optional<std::pair<QString, Side>> laneToJoin(const Document& document, const Shape& dropped) {
    const std::optional<LaneSet> own = laneSetWith({.shapes = {dropped}}, 0);
    if (!own || !isLane(dropped))
        return std::nullopt;
    const QPointF point = dropped.box.center();
    QList<const Shape*> near = document.shapesIn(dropped.box);
    std::ranges::reverse(near); // Inner lanes come before the lane that holds them.
    for (const Shape* shape : std::as_const(near)) {
        const std::optional<LaneSet> set = poolWith(document, shape->id);
        if (!set || set->runs != own->runs || set->lanes.contains(document.shapeZIndex(dropped.id)) ||
            shape->parent == dropped.id || !isAtPool(document.page(), *set, point))
            continue;
        const Axis axis = across(set->runs);
        const qsizetype place = countBefore(document.page(), set->lanes, axis, coordinate(point, axis));
        const Shape& beside = document.page().shapes[set->lanes[std::max<qsizetype>(place - 1, 0)]];
        return std::pair(beside.id, place > 0 ? laterSide(*set) : oppositeSide(laterSide(*set)));
    }
    return std::nullopt;
}

bool reorderLanes(Document& document, const QSet<QString>& shapes, QPointF offset) {
    const QStringList outermost = outermostOf(document, shapes);
    if (outermost.size() == 1 && isPhase(*document.shape(outermost[0])))
        return reorderPhase(document, outermost[0], offset);
    const std::optional<LaneSet> set =
        outermost.isEmpty() ? std::nullopt : poolWith(document, outermost.first());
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
    if (!isAtPool(document.page(), *set, bounds.center())) {
        closeUpOver(document, *set, dragged);
        return false;
    }
    // The dragged lanes pass another when their leading edge passes that lane's middle.
    const Axis axis = across(set->runs);
    const double edge = extentOf(bounds, axis).at(coordinate(offset, axis) > 0 ? 1 : 0);
    const qsizetype to = countBefore(document.page(), others, axis, edge);
    adoptSteps(document, *set);
    FloorPlan plan(document.page());
    stackLanes(plan, *set, others.first(to) + dragged + others.sliced(to),
               breadthOf(plan, *set, set->lanes.first()).start);
    putChange(document, plan.change());
    return true;
}

void swapWithNeighbour(Document& document, const QString& shape, int direction) {
    const qsizetype index = document.shapeZIndex(shape);
    const std::optional<LaneSet> pool = laneSetWith(document.page(), index);
    if (!pool)
        return;
    QList<qsizetype> bands = pool->lanes.contains(index) ? pool->lanes : pool->phases;
    const qsizetype from = bands.indexOf(index);
    const qsizetype to = std::clamp<qsizetype>(from + direction, 0, bands.size() - 1);
    if (bands == pool->phases)
        return movePhase(document, *pool, from, to);
    adoptSteps(document, *pool);
    FloorPlan plan(document.page());
    bands.move(from, to);
    stackLanes(plan, *pool, bands, breadthOf(plan, *pool, pool->lanes.first()).start);
    putChange(document, plan.change());
}

void joinLanes(Document& document, const QString& lane, const QString& beside, Side side) {
    const QSizeF size = document.shape(lane)->box.size();
    const LaneSet set = poolWith(document, beside).value();
    const double lack =
        extentOf({{}, size}, set.runs).length() - extentOf(document.shape(beside)->box, set.runs).length();
    if (lack > 0) {
        const Side end = endSideOf(set.runs);
        resizeWithLanes(document, beside, withEdgeMoved(document.shape(beside)->box, end, lack));
    }
    FloorPlan plan(document.page());
    const int own = plan.find(lane);
    for (const QString& id : withMembers(document, {lane}))
        plan.setPresent(plan.find(id), false);
    const QRectF gap =
        openLaneGap(plan, set, plan.find(beside), side, extentOf({{}, size}, across(set.runs)).length());
    plan.shift(own, gap.topLeft() - plan.box(own).topLeft());
    plan.setBox(own, gap);
    putChange(document, plan.change());
    Shape joined = *document.shape(lane);
    joined.parent = document.shape(beside)->parent;
    document.put(joined);
    keepMembersInFront(document, {lane});
}

void closeUpOverLane(Document& document, const QString& shape) {
    if (const std::optional<LaneSet> set = poolWith(document, shape); set && set->lanes.size() > 1)
        closeUpOver(document, *set, {document.shapeZIndex(shape)});
}

} // namespace elbowroom
