#include "editor/edits/phases.h"

#include "arrange/phases.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"

namespace elbowroom {
namespace {

constexpr double newPhaseLength = 400;
constexpr double phaseHeader = 30;

Extent lengthOfBand(const FloorPlan& plan, const LaneSet& pool, qsizetype band) {
    return extentOf(plan.box(static_cast<int>(band)), pool.runs);
}

/// Moves the phase at that place in the pool, with its steps.
void shiftPhase(FloorPlan& plan, const LaneSet& pool, qsizetype place, double distance) {
    plan.shift(static_cast<int>(pool.phases[place]), onAxis(pool.runs, distance));
    const auto cells = stepsByPhase(plan, pool);
    for (const int step : cells[place])
        plan.shift(step, onAxis(pool.runs, distance));
}

/// A phase over the whole of a pool that has none, with its title band before the first lane.
Shape firstPhase(FloorPlan& plan, const LaneSet& pool) {
    const int lane = static_cast<int>(pool.lanes.first());
    const QRectF box = plan.box(lane);
    const Side before = oppositeSide(endSideOf(across(pool.runs)));
    growUnit(plan, lane, withEdgeMoved(box, before, phaseHeader));
    plan.setBox(lane, box);
    const QRectF bodies = plan.body(lane) | plan.body(static_cast<int>(pool.lanes.last()));
    Shape phase{.kind = Kind::Container,
                .box = withEdgeMoved(bodies, before, phaseHeader),
                .style = plan.shape(lane).style};
    Style& style = phase.style.edit();
    style.titleBand = pool.runs == Qt::Horizontal ? TitleBand::Top : TitleBand::Left;
    style.titleSize = phaseHeader;
    style.bodyFill = noColour;
    style.verticalText.reset();
    return phase;
}

Shape furtherPhase(FloorPlan& plan, const LaneSet& pool, qsizetype place) {
    const Shape& model = plan.shape(static_cast<int>(pool.phases[std::max<qsizetype>(place - 1, 0)]));
    const double start = extentOf(model.box, pool.runs).at(place > 0 ? 1 : 0);
    setLanesEnd(plan, pool, lengthOfBand(plan, pool, pool.lanes[0]).end + newPhaseLength);
    for (qsizetype later = place; later < pool.phases.size(); ++later)
        shiftPhase(plan, pool, later, newPhaseLength);
    const Extent breadth = extentOf(model.box, across(pool.runs));
    return {.kind = Kind::Container,
            .box = {onAxis(pool.runs, start, breadth.start),
                    onAxis(pool.runs, start + newPhaseLength, breadth.end)},
            .style = model.style};
}

} // namespace

std::optional<LaneSet> poolAround(const Document& document, const QString& shape) {
    QStringList candidates = QStringList{shape} + shapesInOrder(document, document.membersOf(shape)) +
                             ancestorsOf(document, shape);
    candidates.removeIf([&](const QString& id) { return !document.shape(id)->role; });
    return candidates.isEmpty() ? std::nullopt
                                : laneSetWith(document.page(), document.shapeZIndex(candidates[0]));
}

void adoptSteps(Document& document, const LaneSet& pool) {
    QList<Shape> steps;
    for (const qsizetype index : pool.lanes) {
        const Shape& lane = document.page().shapes[index];
        for (const Shape* shape : lane.collapsed ? QList<const Shape*>() : document.shapesIn(lane.box))
            if (shape->parent == lane.parent && !shape->role && lane.box.contains(shape->box.center()) &&
                shape->box.width() < lane.box.width() && shape->box.height() < lane.box.height() &&
                document.visibility().isInReach(*shape))
                steps.emplaceBack(*shape).parent = lane.id;
    }
    for (const Shape& step : std::as_const(steps))
        document.put(step);
}

QString addPhase(Document& document, const LaneSet& pool, qsizetype place) {
    adoptSteps(document, pool);
    FloorPlan plan(document.page());
    Shape phase = pool.phases.isEmpty() ? firstPhase(plan, pool) : furtherPhase(plan, pool, place);
    const Shape& lane = document.page().shapes[pool.lanes[0]];
    phase.id = document.unusedShapeId();
    phase.parent = lane.parent;
    phase.role = ContainerRole::Phase;
    phase.extras.edit().layer = lane.extras->layer;
    putChange(document, plan.change());
    document.put(phase);
    document.select(Selection::ofShape(phase.id));
    return phase.id;
}

void movePhase(Document& document, const LaneSet& pool, qsizetype from, qsizetype to) {
    adoptSteps(document, pool);
    FloorPlan plan(document.page());
    QList<qsizetype> order = pool.phases;
    order.move(from, to);
    double start = lengthOfBand(plan, pool, pool.phases[0]).start;
    for (const qsizetype phase : std::as_const(order)) {
        const Extent own = lengthOfBand(plan, pool, phase);
        shiftPhase(plan, pool, pool.phases.indexOf(phase), start - own.start);
        start += own.length();
    }
    putChange(document, plan.change());
}

void closeUpOverPhase(Document& document, const QString& phase) {
    const std::optional<LaneSet> pool = laneSetWith(document.page(), document.shapeZIndex(phase));
    if (!pool || pool->phases.size() < 2)
        return;
    adoptSteps(document, *pool);
    FloorPlan plan(document.page());
    const qsizetype place = pool->phases.indexOf(plan.find(phase));
    const double length = lengthOfBand(plan, *pool, pool->phases[place]).length();
    if (stepsByPhase(plan, *pool)[place].empty()) {
        for (qsizetype later = place + 1; later < pool->phases.size(); ++later)
            shiftPhase(plan, *pool, later, -length);
        setLanesEnd(plan, *pool, lengthOfBand(plan, *pool, pool->lanes[0]).end - length);
    } else {
        const int heir = static_cast<int>(pool->phases[place > 0 ? place - 1 : 1]);
        plan.setBox(heir, plan.box(heir) | plan.box(plan.find(phase)));
    }
    putChange(document, plan.change());
}

QSet<QString> stepsInPhases(const Document& document, const QSet<QString>& shapes) {
    QSet<QString> steps;
    for (const QString& id : shapes) {
        const qsizetype index = document.shapeZIndex(id);
        if (const auto pool =
                isPhase(*document.shape(id)) ? laneSetWith(document.page(), index) : std::nullopt) {
            const FloorPlan plan(document.page());
            const auto cells = stepsByPhase(plan, *pool);
            for (const int step : cells[pool->phases.indexOf(index)])
                steps.insert(plan.shape(step).id);
        }
    }
    return steps;
}

} // namespace elbowroom
