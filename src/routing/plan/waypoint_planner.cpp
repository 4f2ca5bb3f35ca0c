#include "routing/plan/barriers.h"
#include "routing/plan/plan.h"
#include "routing/search/sparse_search.h"

namespace elbowroom::routing {
namespace {

/// The search keeps a copy of its graph for each waypoint, so their number needs a bound.
constexpr std::size_t mostWaypoints = 64;

class WaypointPlanner {
public:
    WaypointPlanner(const Polyline& plain, Avoidance avoidance, Surroundings& around, Workspace& workspace)
        : avoidance_(avoidance),
          around_(around),
          workspace_(workspace),
          via_(around.request().via),
          window_(firstWindow(around).joined(boundsOf(plain))) {
        via_.resize(std::min(via_.size(), mostWaypoints));
        for (Waypoint& waypoint : via_) {
            moveOutOfOwnMargins(waypoint);
            window_ = window_.joined(Rect::only(waypoint.point(window_.centre())));
        }
        window_ = window_.grown(150 * pixel + around.rules().run());
    }

    std::optional<Plan> plan() {
        std::erase_if(via_, [&](const Waypoint& waypoint) {
            return waypoint.isPoint() && isCovered(waypoint.point());
        });
        dropCoveredLines();
        while (!via_.empty()) {
            survey();
            SparseResult result = search();
            if (result.found()) {
                Plan plan = orthogonalPlan(std::move(result.path), around_, via_);
                allowDetours(plan, avoidance_, around_);
                return plan;
            }
            via_.erase(via_.begin() + static_cast<std::ptrdiff_t>(std::min(result.viaMet, via_.size() - 1)));
        }
        return std::nullopt;
    }

private:
    /// A line that passes just beside an end's shape means "close to it", not "round it and back".
    void moveOutOfOwnMargins(Waypoint& waypoint) const {
        const Axis axis = waypoint.at[X] ? X : Y;
        Coord& position = *waypoint.at[axis];
        for (const int end : {0, 1}) {
            const std::optional<Rect>& zone = around_.ownZone(end);
            const Span box = around_.request().ends[end].box[axis];
            if (!waypoint.isPoint() && zone && (*zone)[axis].surrounds(position) &&
                !box.surrounds(position) && !liesOnASide(axis, position))
                position = (*zone)[axis].edge(position >= box.hi ? 1 : -1);
        }
    }

    bool liesOnASide(Axis axis, Coord position) const {
        return std::ranges::any_of(around_.request().ends, [&](const Terminal& end) {
            return end.range(across(axis)).holds(position);
        });
    }

    bool isCovered(Vec point) {
        bool covered = false;
        around_.scan(Rect::only(point),
                     [&](const Obstacle& obstacle) { covered |= obstacle.zone.surrounds(point); });
        return covered;
    }

    bool isUnderAnother(Vec point) {
        return isCovered(point) && std::ranges::none_of(std::array{0, 1}, [&](int end) {
                   return around_.ownZone(end) && around_.ownZone(end)->surrounds(point);
               });
    }

    /// A line can nearly always be touched somewhere, which is not what was asked for. So it gives
    /// way while a shape covers the middle of the segment that it would make on an empty canvas.
    void dropCoveredLines() {
        if (avoidance_ != Avoidance::Zones || std::ranges::all_of(via_, &Waypoint::isPoint))
            return;
        survey();
        std::erase_if(workspace_.terrain.walls, [&](const Rect& wall) {
            return wall != around_.ownZone(0) && wall != around_.ownZone(1);
        });
        const Polyline ideal = simplified(search().path);
        std::size_t i = 1;
        std::erase_if(via_, [&](const Waypoint& waypoint) {
            while (i < ideal.size() && !waypoint.isMetBy(ideal[i - 1], ideal[i]))
                ++i;
            return i < ideal.size() && !waypoint.isPoint() &&
                   isUnderAnother(Rect::between(ideal[i - 1], ideal[i]).centre());
        });
    }

    void survey() {
        const Barriers barriers(around_, window_);
        workspace_.terrain.survey(around_, window_, avoidance_,
                                  [&](const Obstacle& obstacle) { return barriers.has(obstacle); });
        // A route that must turn back at a waypoint needs a second line to come back on.
        for (const Waypoint& waypoint : via_) {
            if (waypoint.isPoint())
                workspace_.terrain.landmarks.push_back(advanced(
                    advanced(waypoint.point(), Heading::East, 2 * arrowRun), Heading::South, 2 * arrowRun));
        }
    }

    SparseResult search() {
        const PortsByEnd ports = openPorts(around_, avoidance_, via_);
        return searchSparse({.ports = ports, .via = via_, .bend = around_.rules().bend}, workspace_);
    }

    Avoidance avoidance_;
    Surroundings& around_;
    Workspace& workspace_;
    std::vector<Waypoint> via_;
    Rect window_;
};

} // namespace

std::optional<Plan> planThroughWaypoints(const Polyline& plain, Avoidance avoidance, Surroundings& around,
                                         Workspace& workspace) {
    return WaypointPlanner(plain, avoidance, around, workspace).plan();
}

} // namespace elbowroom::routing
