#include "arrange/phases.h"

#include "arrange/fitting.h"
#include "arrange/make_room.h"
#include "arrange/spacing.h"
#include "arrange/stand_in.h"
#include "model/quantize.h"
#include "model/resolved_style.h"

namespace elbowroom {
namespace {

QRectF boxFrom(Axis axis, Extent along, Extent sideways) {
    return {onAxis(axis, along.start, sideways.start), onAxis(axis, along.end, sideways.end)};
}

QRectF lanesOnPlan(const FloorPlan& plan, const LaneSet& pool) {
    return plan.box(static_cast<int>(pool.lanes.first())) | plan.box(static_cast<int>(pool.lanes.last()));
}

QRectF lanesOnPage(const Page& page, const LaneSet& pool) {
    return page.shapes[pool.lanes.first()].box | page.shapes[pool.lanes.last()].box;
}

void addStepsOf(const FloorPlan& plan, int lane, std::vector<int>& steps) {
    for (const int member : plan.members(lane)) {
        if (isLane(plan.shape(member)))
            addStepsOf(plan, member, steps);
        else
            steps.push_back(member);
    }
}

/// The lengths of the pool's phases that hold their steps again, none shorter than it was.
QList<Extent> phasesRoundSteps(FloorPlan& plan, const LaneSet& pool, int newcomer) {
    const Axis axis = pool.runs;
    const auto cells = stepsByPhase(plan, pool);
    QList<Extent> lengths;
    double start =
        extentOf(plan.page().shapes[pool.phases[0]].box, axis).start +
        coordinate(lanesOnPlan(plan, pool).topLeft() - lanesOnPage(plan.page(), pool).topLeft(), axis);
    double pushed = 0;
    for (qsizetype i = 0; i < pool.phases.size(); ++i) {
        const Extent old = extentOf(plan.page().shapes[pool.phases[i]].box, axis);
        // A step that its author put near the border, or over it, may stay as near.
        const auto padded = [&](int step) {
            const Extent now = extentOf(plan.footprint(step), axis);
            const Extent was = extentOf(plan.shape(step).box, axis);
            const auto padding = [&](double had) {
                return step == newcomer ? spacing::padding : std::min(spacing::padding, had);
            };
            const Extent box = extentOf(plan.box(step), axis);
            return Extent{now.start - padding(was.start - old.start - (box.start - now.start)),
                          now.end + padding(old.end - was.end - (now.end - box.end))};
        };
        for (const int step : cells[i])
            if (i > 0)
                pushed = std::max(pushed, spacing::upToGrid(start - padded(step).start - laneTolerance));
        double growth = 0;
        for (const int step : cells[i]) {
            plan.shift(step, onAxis(axis, pushed));
            growth =
                std::max(growth, spacing::upToGrid(padded(step).end - start - old.length() - laneTolerance));
        }
        start = lengths.emplaceBack(Extent{start, start + old.length() + growth}).end;
    }
    return lengths;
}

/// What Layout must know about one pool's phases, by the ids of the shapes.
struct PhasedPool {
    QString lane;
    QList<Shape> phases;      ///< In the order of time.
    QList<QStringList> steps; ///< For each phase.
    double header = 0;        ///< How far the phases reach out before the first lane.
    QList<Extent> lengths;    ///< Of the phases once they are placed, from the start of the lanes.
};

bool runsBackward(Flow flow, Axis axis) {
    return downstreamSide(flow) == oppositeSide(endSideOf(axis));
}

PhasedPool phasedPoolOf(const FloorPlan& plan, const LaneSet& set) {
    const Page& page = plan.page();
    PhasedPool pool{.lane = page.shapes[set.lanes[0]].id};
    for (const qsizetype phase : set.phases)
        pool.phases.append(page.shapes[phase]);
    for (const std::vector<int>& cell : stepsByPhase(plan, set)) {
        QStringList& ids = pool.steps.emplaceBack();
        for (const int step : cell)
            ids.append(plan.shape(step).id);
    }
    const ResolvedStyle style = resolvedStyle(pool.phases[0]);
    pool.header = std::max(
        coordinate(lanesOnPage(page, set).topLeft() - pool.phases[0].box.topLeft(), across(set.runs)),
        style.titleBand == TitleBand::None ? 0 : style.titleSize);
    if (runsBackward(readingFlow(page), set.runs)) {
        std::ranges::reverse(pool.phases);
        std::ranges::reverse(pool.steps);
    }
    return pool;
}

/// The connectors that lead to an earlier phase. Layout gets them reversed, so that it ranks phases in order.
QList<qsizetype> linksToEarlierPhases(const Page& page, const QList<PhasedPool>& pools) {
    QHash<QString, std::pair<const PhasedPool*, qsizetype>> places;
    for (const PhasedPool& pool : pools)
        for (qsizetype i = 0; i < pool.steps.size(); ++i)
            for (const QString& step : pool.steps[i])
                places.insert(step, {&pool, i});
    QList<qsizetype> links;
    for (qsizetype i = 0; i < page.connectors.size(); ++i) {
        const auto from = places.value(page.connectors[i].from.shape.value_or(QString()));
        const auto to = places.value(page.connectors[i].to.shape.value_or(QString()));
        if (from.first == to.first && from.second > to.second)
            links.append(i);
    }
    return links;
}

/// Moves the steps as one to begin at `start`, closes wide gaps among them, and returns where they end.
double packSteps(FloorPlan& plan, const QStringList& ids, Axis axis, double start) {
    constexpr double widestGap = 140;
    std::vector<std::pair<Extent, int>> steps;
    for (const QString& id : ids)
        steps.emplace_back(extentOf(plan.footprint(plan.find(id)), axis), plan.find(id));
    if (steps.empty())
        return start;
    std::ranges::stable_sort(steps, {}, [](const auto& step) { return step.first.start; });
    double reach = steps[0].first.start;
    double offset = spacing::upToGrid(start - reach);
    for (const auto& [extent, step] : steps) {
        offset -= std::max(0.0, spacing::upToGrid(extent.start - reach - widestGap));
        reach = std::max(reach, extent.end);
        plan.shift(step, onAxis(axis, offset));
    }
    return reach + offset;
}

/// On a page without phases, gathers the steps of each phase into a stretch of the lanes of its own.
void separatePhases(FloorPlan& plan, PhasedPool& pool, Flow flow) {
    const int lane = plan.find(pool.lane);
    const LaneSet set = laneSetWith(plan.page(), lane).value_or(LaneSet{.lanes = {lane}});
    if (runsBackward(flow, set.runs)) {
        std::ranges::reverse(pool.phases);
        std::ranges::reverse(pool.steps);
    }
    const double padding = spacing::upToGrid(spacing::forConnector(set.runs) / 2);
    const double origin = extentOf(plan.box(lane), set.runs).start;
    double start = extentOf(plan.body(lane), set.runs).start;
    for (qsizetype i = 0; i < pool.phases.size(); ++i) {
        const double end = std::max(packSteps(plan, pool.steps[i], set.runs, start + padding),
                                    start + std::max(titleTextSize(pool.phases[i]).width(), 2 * padding));
        start =
            origin +
            pool.lengths.emplaceBack(Extent{start - origin, spacing::upToGrid(end + padding - origin)}).end;
    }
    setLanesEnd(plan, set, start);
    const int first = static_cast<int>(set.lanes.first());
    const QRectF box = plan.box(first);
    growUnit(plan, first, withEdgeMoved(box, oppositeSide(endSideOf(across(set.runs))), pool.header));
    plan.setBox(first, box);
}

void placePhases(const Page& placed, const FloorPlan& plan, PhasedPool& pool) {
    const int lane = plan.find(pool.lane);
    const LaneSet set = laneSetWith(placed, lane).value_or(LaneSet{.lanes = {lane}});
    const QRectF lanes = lanesOnPlan(plan, set);
    const Extent breadth = extentOf(lanes, across(set.runs));
    for (qsizetype i = 0; i < pool.phases.size(); ++i) {
        Shape& phase = pool.phases[i];
        phase.box = quantized(boxFrom(set.runs, pool.lengths[i], {breadth.start - pool.header, breadth.end})
                                  .translated(onAxis(set.runs, extentOf(lanes, set.runs).start)));
        const TitleBand band = set.runs == Qt::Horizontal ? TitleBand::Top : TitleBand::Left;
        if (const TitleBand old = resolvedStyle(phase).titleBand; old != TitleBand::None && old != band)
            phase.style.edit().titleBand = band;
    }
}

/// Lays out the page as if it had no phases.
Page layOutLanesOnly(const Page& page, const QList<PhasedPool>& pools, const LayoutOptions& options,
                     const Task& task) {
    Page lanesOnly = page;
    QSet<QString> phases;
    for (const PhasedPool& pool : pools)
        for (const Shape& phase : pool.phases)
            phases.insert(phase.id);
    lanesOnly.shapes.removeIf([&](const Shape& shape) { return phases.contains(shape.id); });
    for (Shape& shape : lanesOnly.shapes)
        if (shape.parent && phases.contains(*shape.parent))
            shape.parent.reset();
    lanesOnly.connectors.removeIf([&](const Connector& connector) {
        return phases.contains(connector.from.shape.value_or(QString())) ||
               phases.contains(connector.to.shape.value_or(QString()));
    });
    const QList<qsizetype> reversed = linksToEarlierPhases(lanesOnly, pools);
    return withReversed(layOut(withReversed(lanesOnly, reversed), options, task), reversed);
}

} // namespace

std::vector<std::vector<int>> stepsByPhase(const FloorPlan& plan, const LaneSet& pool) {
    std::vector<std::vector<int>> cells(pool.phases.size());
    std::vector<int> steps;
    for (const qsizetype lane : pool.phases.isEmpty() ? QList<qsizetype>() : pool.lanes)
        addStepsOf(plan, static_cast<int>(lane), steps);
    for (const int step : steps) {
        const auto phase = std::find_if(pool.phases.begin(), pool.phases.end() - 1, [&](qsizetype index) {
            return coordinate(plan.shape(step).box.center() - plan.page().shapes[index].box.bottomRight(),
                              pool.runs) < 0;
        });
        cells[phase - pool.phases.begin()].push_back(step);
    }
    return cells;
}

std::vector<int> phaseOfEach(const FloorPlan& plan) {
    std::vector<int> phases(plan.size(), FloorPlan::none);
    for (const LaneSet& pool : laneSetsOf(plan.page())) {
        const auto cells = stepsByPhase(plan, pool);
        for (qsizetype i = 0; i < pool.phases.size(); ++i)
            for (const int step : cells[i])
                phases[step] = static_cast<int>(pool.phases[i]);
    }
    return phases;
}

void setLanesEnd(FloorPlan& plan, const LaneSet& pool, double end) {
    const int first = static_cast<int>(pool.lanes.first());
    const double old = extentOf(plan.box(first), pool.runs).end;
    if (end > old)
        return growUnit(plan, first, withEdgeMoved(plan.box(first), endSideOf(pool.runs), end - old));
    for (const qsizetype band : pool.lanes + QList<qsizetype>{plan.parent(first)}) {
        const int index = static_cast<int>(band);
        if (index != FloorPlan::none && extentOf(plan.box(index), pool.runs).end <= old + laneTolerance)
            plan.setBox(index, withEdgeMoved(plan.box(index), endSideOf(pool.runs), end - old));
    }
}

void keepPhases(FloorPlan& plan, int newcomer) {
    const Page& page = plan.page();
    if (std::ranges::none_of(page.shapes, isPhase))
        return;
    QList<LaneSet> pools = laneSetsOf(page);
    pools.removeIf([](const LaneSet& pool) { return pool.phases.isEmpty(); });
    for (const LaneSet& pool : std::as_const(pools)) {
        const Axis axis = pool.runs;
        QList<Extent> lengths = phasesRoundSteps(plan, pool, newcomer);
        const QRectF old = lanesOnPage(page, pool);
        const double shortOfEnd =
            coordinate(old.bottomRight() - page.shapes[pool.phases.last()].box.bottomRight(), axis);
        if (lengths.last().end + shortOfEnd > extentOf(lanesOnPlan(plan, pool), axis).end + laneTolerance)
            setLanesEnd(plan, pool, lengths.last().end + shortOfEnd);
        const QRectF now = lanesOnPlan(plan, pool);
        lengths.last().end = extentOf(now, axis).end - shortOfEnd;
        for (qsizetype i = 0; i < lengths.size(); ++i) {
            const QRectF& was = page.shapes[pool.phases[i]].box;
            const QRectF moved(was.topLeft() + now.topLeft() - old.topLeft(),
                               was.bottomRight() + now.bottomRight() - old.bottomRight());
            // Phases that were drawn a little apart stay exactly as they were while nothing moves them.
            const Extent had = extentOf(was, axis);
            const bool stays = std::abs(had.start - lengths[i].start) <= laneTolerance &&
                               std::abs(had.end - lengths[i].end) <= laneTolerance;
            plan.setBox(static_cast<int>(pool.phases[i]),
                        boxFrom(axis, stays ? had : lengths[i], extentOf(moved, across(axis))));
        }
    }
}

Page layOutWithPhases(const Page& page, const LayoutOptions& options, const Task& task) {
    if (std::ranges::none_of(page.shapes, isPhase))
        return layOut(page, options, task);
    FloorPlan given(page);
    QList<PhasedPool> pools;
    for (const LaneSet& set : laneSetsOf(page))
        if (!set.phases.isEmpty())
            pools.append(phasedPoolOf(given, set));
    const Page placed = layOutLanesOnly(page, pools, options, task);
    const auto isChosen = [&](const PhasedPool& pool) {
        int shape = given.find(pool.lane);
        while (options.only && shape != FloorPlan::none && !options.only->contains(given.shape(shape).id))
            shape = given.parent(shape);
        return shape != FloorPlan::none;
    };
    FloorPlan plan(placed);
    const bool hasOthers = pools.removeIf(std::not_fn(isChosen)) > 0;
    for (PhasedPool& pool : pools)
        separatePhases(plan, pool, options.flow.value_or(readingFlow(placed)));
    const Page separated = withChange(placed, plan.change());
    Page result = withChange(page, {.shapes = separated.shapes, .connectors = separated.connectors});
    result.flow = placed.flow;
    for (PhasedPool& pool : pools) {
        placePhases(placed, plan, pool);
        result = withChange(result, {.shapes = pool.phases});
    }
    if (!hasOthers || !pools.isEmpty())
        return result;
    // Only some steps were laid out, so the phases stay and grow round them.
    for (int i = 0; i < given.size(); ++i)
        given.setBox(i, result.shapes.at(i).box);
    keepPhases(given);
    for (int i = 0; i < given.size(); ++i)
        result.shapes[i].box = quantized(given.box(i));
    return result;
}

} // namespace elbowroom
