// Lines at any angle: direct ones, which go round shapes, and straight ones, which do not.

#include "routing/plan/plan.h"
#include "routing/scene/outlines.h"
#include "routing/search/cell_search.h"
#include "routing/search/straightener.h"

namespace elbowroom::routing {
namespace {

/// From anchor to anchor through every waypoint. A line is met halfway between the ends.
Polyline stationsOf(const Surroundings& around) {
    const Request& request = around.request();
    const Vec from = anchorOf(request.ends[0], around.world());
    const Vec to = anchorOf(request.ends[1], around.world());
    Polyline stations{from};
    for (const Waypoint& waypoint : request.via)
        stations.push_back(waypoint.point(Rect::between(from, to).centre()));
    stations.push_back(to);
    return stations;
}

class DirectPlanner {
public:
    DirectPlanner(Surroundings& around, Workspace& workspace)
        : around_(around),
          workspace_(workspace),
          step_(around.rules().step),
          stations_(stationsOf(around)),
          anchors_{stations_.front(), stations_.back()} {
        const auto covered = std::remove_if(stations_.begin() + 1, stations_.end() - 1,
                                            [this](Vec point) { return !isClear(point, point); });
        stations_.erase(covered, stations_.end() - 1);
    }

    Plan plan() {
        std::vector<Polyline> stretches = searchStretches();
        // Where the cells are too coarse to hold a way, the sparse search supplies one to smooth.
        if (stretches.empty())
            stretches = splitAtStations(planSparse(around_, workspace_).course.points());
        stretches.front().insert(stretches.front().begin(), anchors_[0]);
        stretches.back().push_back(anchors_[1]);

        Plan plan;
        for (const Polyline& stretch : stretches) {
            const Polyline smooth = smoothedAndTaut(stretch);
            const std::ptrdiff_t shared = plan.raw.empty() ? 0 : 1;
            plan.raw.insert(plan.raw.end(), stretch.begin() + shared, stretch.end());
            plan.straightened.insert(plan.straightened.end(), smooth.begin() + shared, smooth.end());
        }
        plan.straightened = shiftedAside(cutAtOutlines(std::move(plan.straightened), around_), around_);
        if (workspace_.recorder)
            workspace_.recorder->revise(Revision::Reason::FittedEnds, plan.straightened);
        return plan;
    }

private:
    Polyline smoothedAndTaut(const Polyline& stretch) {
        const Passage sight = [this](Vec from, Vec to) { return canSee(from, to); };
        Recorder* recorder = workspace_.recorder;
        if (recorder)
            recorder->beginPath(stretch);
        Polyline taut = tautened(
            smoothed(stretch, sight, recorder), [this](const Rect& area) { return cornersIn(area); }, sight);
        if (recorder)
            recorder->revise(Revision::Reason::Tautened, taut);
        return taut;
    }

    /// The raw way from each station to the next, or nothing if one cannot be found.
    std::vector<Polyline> searchStretches() {
        const PortsByEnd ports = openPorts(around_, Avoidance::Zones);
        if (ports[0].empty() || ports[1].empty())
            return {};
        const auto tipNearest = [](const Ports& choices, Vec point) {
            return std::ranges::min(choices, {},
                                    [&](const Port& port) {
                                        return std::hypot(port.tip.x - point.x, port.tip.y - point.y);
                                    })
                .tip;
        };
        Polyline stops = stations_;
        stops.front() = tipNearest(ports[0], stations_[1]);
        stops.back() = tipNearest(ports[1], stations_.rbegin()[1]);
        std::vector<Polyline> stretches;
        for (std::size_t i = 1; i < stops.size(); ++i) {
            stretches.push_back(search(stops[i - 1], stops[i]));
            if (stretches.back().empty())
                return {};
        }
        return stretches;
    }

    Polyline search(Vec from, Vec to) {
        const Rect window = Rect::between(from, to).grown(cellMargin(around_.rules()));
        if (CellMap::isTooLarge(cellsInside(window, step_)))
            return {};
        CellMap map(cellsInside(window, step_));
        around_.scan(window, [&](const Obstacle& obstacle) {
            map.block(cellsInside(obstacle.zone.grown(step_ / 2), step_));
        });
        const std::optional<Vec> start = openCellNear(from, map);
        const std::optional<Vec> goal = openCellNear(to, map);
        if (!start || !goal)
            return {};
        Polyline path = searchCells(
            map, {*start, *goal, Heading::East, true, around_.rules().strategy, step_}, workspace_);
        if (!path.empty()) {
            path.insert(path.begin(), from);
            path.push_back(to);
        }
        return path;
    }

    std::optional<Vec> openCellNear(Vec point, const CellMap& map) {
        const Rect nearby = Rect::only(nearestCell(point, step_)).grown(2);
        std::optional<Vec> best;
        const auto distance = [&](Vec cell) { return manhattan(pointOfCell(cell, step_), point); };
        for (Coord y = nearby.y.lo; y <= nearby.y.hi; ++y) {
            for (Coord x = nearby.x.lo; x <= nearby.x.hi; ++x) {
                const Vec cell{x, y};
                if (map.isOpen(cell) && (!best || distance(cell) < distance(*best)) &&
                    isClear(point, pointOfCell(cell, step_)))
                    best = cell;
            }
        }
        return best;
    }

    std::vector<Polyline> splitAtStations(const Polyline& path) const {
        std::vector<Polyline> stretches{{path.front()}};
        std::size_t next = 1;
        for (std::size_t i = 1; i < path.size(); ++i) {
            for (; next + 1 < stations_.size() && Rect::between(path[i - 1], path[i]).holds(stations_[next]);
                 ++next) {
                stretches.back().push_back(stations_[next]);
                stretches.push_back({stations_[next]});
            }
            stretches.back().push_back(path[i]);
        }
        return stretches;
    }

    Polyline cornersIn(const Rect& area) {
        Polyline corners;
        around_.scan(area, [&](const Obstacle& obstacle) {
            std::ranges::copy(obstacle.zone.corners(), std::back_inserter(corners));
        });
        return corners;
    }

    /// A segment from an anchor may cross that end's own zone, as long as it leaves by the right side.
    bool canSee(Vec from, Vec to) {
        const auto& ends = around_.request().ends;
        const std::array<bool, 2> atAnchor{from == anchors_[0], to == anchors_[1]};
        const auto leavesOutward = [&](int end, Vec toward) {
            return !atAnchor[end] || !ends[end].side || lead(anchors_[end], toward, *ends[end].side) > 0;
        };
        if (!leavesOutward(0, to) || !leavesOutward(1, from))
            return false;
        const bool sameShape = around_.request().isLoop();
        const bool either = atAnchor[0] || atAnchor[1];
        return isClear(atAnchor[0] ? exitToward(ends[0], to, around_.world()) : from,
                       atAnchor[1] ? exitToward(ends[1], from, around_.world()) : to,
                       sameShape ? std::array{either, either} : atAnchor);
    }

    bool isClear(Vec from, Vec to, std::array<bool, 2> ignoredEnds = {}) {
        bool clear = true;
        around_.scan(Rect::between(from, to), [&](const Obstacle& obstacle) {
            if (obstacle.end == Obstacle::foreign || !ignoredEnds[obstacle.end])
                clear = clear && !enters(from, to, obstacle.zone);
        });
        return clear;
    }

    Surroundings& around_;
    Workspace& workspace_;
    Coord step_;
    Polyline stations_;
    std::array<Vec, 2> anchors_;
};

} // namespace

Plan planDirect(Surroundings& around, Workspace& workspace) {
    return DirectPlanner(around, workspace).plan();
}

Plan planStraight(const Surroundings& around) {
    Plan plan;
    plan.raw = plan.straightened = shiftedAside(cutAtOutlines(stationsOf(around), around), around);
    return plan;
}

} // namespace elbowroom::routing
