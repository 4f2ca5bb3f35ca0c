#include "routing/plan/plan.h"
#include "routing/search/cell_search.h"
#include "routing/search/straightener.h"

namespace elbowroom::routing {
namespace {

using PortPair = std::array<Port, 2>;

/// The grid search goes from one port to one port, so they are picked by estimate beforehand.
std::optional<PortPair> likeliestPorts(Surroundings& around) {
    std::optional<PortPair> best = straightPorts(around);
    if (best && favoursStraight(around.request(), (*best)[0].heading))
        return best;
    const PortsByEnd ports = openPorts(around, Avoidance::Zones);
    Cost least = unbounded;
    for (const Port& from : ports[0]) {
        for (const Port& to : ports[1]) {
            const Cost cost = from.cost + leastCost(from.tip, from.heading, to, around.rules().bend);
            if (cost < least) {
                least = cost;
                best = {from, to};
            }
        }
    }
    return best;
}

class GridPlanner {
public:
    GridPlanner(const PortPair& ports, Surroundings& around)
        : ports_(ports),
          around_(around),
          step_(around.rules().step),
          window_(around.request().endsBounds().grown(cellMargin(around.rules()))) {
        const Rect area = window_;
        around.scan(
            area, [&](const Obstacle& obstacle) { walls_.push_back(obstacle.zone); },
            [&](const Enclosure& enclosure) {
                // The grid knows no costs but length, so needless borders are walls here.
                if (enclosure.endsInside == 0 && enclosure.borderCost > 0)
                    walls_.push_back(enclosure.box.grown(around.rules().clearance));
                else if (enclosure.endsInside == 2)
                    window_ = window_.clipped(enclosure.box);
            });
    }

    std::optional<Plan> plan(Workspace& workspace) {
        Polyline raw = endsAreClose() ? shortL() : search(workspace);
        if (raw.empty())
            return std::nullopt;
        if (workspace.recorder)
            workspace.recorder->beginPath(raw);
        Polyline straight = straightenedWithFreeEnds(raw, workspace.recorder);
        const Polyline fitted = straight.size() > 1 ? simplified(withTrueEnds(straight)) : straight;
        if (!isSound(fitted))
            return std::nullopt;
        if (workspace.recorder)
            workspace.recorder->revise(Revision::Reason::FittedEnds, fitted);
        Plan plan = orthogonalPlan(favouringTrunks(fitted, around_), around_);
        allowDetours(plan, Avoidance::Zones, around_);
        plan.raw = std::move(raw);
        plan.onGrid = std::move(straight);
        return plan;
    }

private:
    bool endsAreClose() const {
        const Rect between = Rect::between(ports_[0].tip, ports_[1].tip);
        return std::max(between.x.size(), between.y.size()) < step_;
    }

    Polyline shortL() const {
        const Vec from = ports_[0].tip;
        const Vec to = ports_[1].tip;
        const Vec corner =
            std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Vec{to.x, from.y} : Vec{from.x, to.y};
        return {ports_[0].point, from, corner, to, ports_[1].point};
    }

    /// The port snapped to the grid, and the first cell in front of it that is clear of its own zone.
    std::array<Vec, 2> cellsOf(const Port& port) const {
        const Vec snapped = nearestCell(port.point, step_);
        const Coord remaining = lead(pointOfCell(snapped, step_), port.tip, port.heading);
        return {snapped, advanced(snapped, port.heading, std::max<Coord>(1, ceilDivide(remaining, step_)))};
    }

    Polyline search(Workspace& workspace) const {
        const Rect cells = cellsInside(window_, step_);
        if (CellMap::isTooLarge(cells))
            return {};
        CellMap map(cells);
        for (const Rect& wall : walls_) {
            map.block(cellsInside(wall, step_));
            for (const Axis axis : {X, Y}) {
                Rect fenced = cellsInside(wall, step_);
                --fenced[axis].lo;
                map.fence(fenced, axis);
            }
        }
        const auto [first, start] = cellsOf(ports_[0]);
        const auto [last, goal] = cellsOf(ports_[1]);
        Polyline path = searchCells(
            map, {start, goal, ports_[0].heading, false, around_.rules().strategy, step_}, workspace);
        if (!path.empty()) {
            path.insert(path.begin(), pointOfCell(first, step_));
            path.push_back(pointOfCell(last, step_));
        }
        return path;
    }

    bool isClear(Vec from, Vec to) const {
        return std::ranges::none_of(walls_, [&](const Rect& wall) { return enters(from, to, wall); });
    }

    /// A free end is straightened from its shape's centre, so that a flip can take it to another side.
    Polyline straightenedWithFreeEnds(Polyline path, Recorder* recorder) {
        const PortsByEnd open = openPorts(around_, Avoidance::Zones);
        std::array<bool, 2> pinned{};
        for (const int end : {0, 1}) {
            const std::optional<Vec> pivot = open[end].size() == 4 ? pivotOf(end, path) : std::nullopt;
            pinned[end] = !pivot;
            path.front() = pivot.value_or(path.front());
            std::ranges::reverse(path);
        }
        const auto isClearFromPivots = [&, first = path.front(), last = path.back()](Vec from, Vec to) {
            return std::ranges::none_of(walls_, [&](const Rect& wall) {
                const bool isOwn = (!pinned[0] && from == first && wall == around_.ownZone(0)) ||
                                   (!pinned[1] && to == last && wall == around_.ownZone(1));
                return !isOwn && enters(from, to, wall);
            });
        };
        if (recorder)
            recorder->revise(Revision::Reason::FreedEnds, path);
        path = straightened(path, isClearFromPivots, pinned, recorder);
        for (int end = 0; end < 2 && path.size() > 1; ++end) {
            const Heading heading = headingOf(path[0], path[1]);
            if (!pinned[end] && heading != ports_[end].heading)
                ports_[end] = *std::ranges::find(open[end], heading, &Port::heading);
            if (!pinned[end] && !around_.request().ends[end].loose())
                path.front() = pointOfCell(cellsOf(ports_[end])[0], step_);
            std::ranges::reverse(path);
        }
        return path;
    }

    /// The point about which the end that `path` starts at can swing to another side, if it has one.
    std::optional<Vec> pivotOf(int end, const Polyline& path) const {
        const Terminal& terminal = around_.request().ends[end];
        if (terminal.loose())
            return path.front();
        const Vec centre = pointOfCell(nearestCell(terminal.box.centre(), step_), step_);
        const bool inLine = path[0] != path[1] && sideOf(centre, path[0], path[1]) == 0;
        return inLine && around_.ownZone(end) && terminal.box.surrounds(centre) ? std::optional(centre)
                                                                                : std::nullopt;
    }

    /// Slides the bends next to the ends, so that the true ends keep the angles right.
    Polyline withTrueEnds(Polyline path) const {
        if (path.size() == 2) {
            const Vec halfway = Rect::between(ports_[0].point, ports_[1].point).centre();
            path = {path[0], halfway, halfway, path[1]};
        }
        const auto fit = [](const Port& port, Vec& end, Vec& bend) {
            const Axis aside = across(axisOf(port.heading));
            end = port.point;
            bend[aside] = port.point[aside];
        };
        fit(ports_[0], path.front(), path[1]);
        fit(ports_[1], path.back(), path.rbegin()[1]);
        return path;
    }

    /// Checks the path again, since its segments have moved off the grid.
    bool isSound(Polyline path) const {
        if (!isOrthogonal(path) || !ports_[0].isLeftBy(path[0], path[1]) ||
            !ports_[1].isLeftBy(path.back(), path.rbegin()[1]))
            return false;
        path.front() = ports_[0].tip;
        path.back() = ports_[1].tip;
        return std::ranges::adjacent_find(path, [this](Vec from, Vec to) { return !isClear(from, to); }) ==
               path.end();
    }

    PortPair ports_;
    Surroundings& around_;
    Coord step_;
    Rect window_;
    std::vector<Rect> walls_;
};

} // namespace

std::optional<Plan> planOnGrid(Surroundings& around, Workspace& workspace) {
    const std::optional<PortPair> ports = likeliestPorts(around);
    return ports ? GridPlanner(*ports, around).plan(workspace) : std::nullopt;
}

} // namespace elbowroom::routing
