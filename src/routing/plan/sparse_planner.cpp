// Plans a connector with the sparse search: alone, and through its waypoints.

#include "routing/plan/plan.h"
#include "routing/search/sparse_search.h"

#include <set>

namespace elbowroom::routing {

namespace {

/// The obstacles in a window that might wall one end of a connector off from the other. Only a chain of
/// overlapping zones can, and such a chain lies across every path between the ends, so following the
/// chains that one path meets finds them all. No other obstacle ever needs to give way.
class Barriers {
public:
    Barriers(Surroundings& around, const Rect& window);

    bool has(const Obstacle& obstacle) const {
        return tooMany_ || obstacle.end != Obstacle::foreign || zones_.contains(obstacle.zone);
    }
    /// Unset where they are too many to be worth telling from the rest.
    std::optional<std::span<const Obstacle>> list() const {
        return tooMany_ ? std::nullopt : std::optional(std::span(members_));
    }

private:
    std::vector<Obstacle> members_;
    std::set<Rect> zones_;
    bool tooMany_ = false;
};

Barriers::Barriers(Surroundings& around, const Rect& window) {
    constexpr std::size_t mostOverlaps = 200'000;
    around.dependOn(window);
    const auto forEachIn = [&](const Rect& area, const auto& visit) {
        around.peek(area.clipped(window), visit, [](const Enclosure&) {});
    };
    const auto add = [&](const Obstacle& obstacle) {
        if (zones_.insert(obstacle.zone).second)
            members_.push_back(obstacle);
    };
    const auto addIfChained = [&](const Obstacle& obstacle) {
        forEachIn(obstacle.zone, [&](const Obstacle& other) {
            if (other.zone != obstacle.zone && other.zone.overlaps(obstacle.zone))
                add(obstacle);
        });
    };

    const auto& [from, to] = around.request().ends;
    for (const Terminal& end : {from, to})
        forEachIn(end.box.grown(end.run), add);
    const Vec corner{from.box.centre().x, to.box.centre().y};
    for (const Terminal& end : {from, to})
        forEachIn(Rect::between(end.box.centre(), corner), addIfChained);

    std::size_t overlaps = 0;
    for (std::size_t next = 0; next < members_.size() && !tooMany_; ++next) {
        const Rect zone = members_[next].zone;
        forEachIn(zone, [&](const Obstacle& other) {
            if (other.zone.overlaps(zone)) {
                add(other);
                tooMany_ = ++overlaps > mostOverlaps;
            }
        });
    }
}

/// The search works in a window, so that its cost follows the shapes near the ends. This is the first.
Rect firstWindow(const Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    return around.request().endsBounds().grown(2 * around.rules().run() + std::max(from.run, to.run));
}

/// Whether so much may lie in the window that it pays to try something cheaper before surveying it.
bool isLarge(const Rect& window) {
    return window.x.size() + window.y.size() > 3'000 * pixel;
}

/// Whether the window is many screens long, so that nobody sees the whole of a route across it.
bool isVeryLarge(const Rect& window) {
    return std::max(window.x.size(), window.y.size()) > 15'000 * pixel;
}

struct Outcome {
    Polyline path = {}; ///< From the first end to the second; empty if there is none.
    int shutEnd = 0;    ///< Where there is none, an end that cannot get out.
};

/// Whether the target too can get to the window's edge. If not, no larger window will help, and
/// asking spares a flood of the whole canvas from the source.
bool targetIsOpen(const PortsByEnd& ports, Workspace& workspace) {
    const PortsByEnd reversed{ports[1], ports[0]};
    return searchSparse({reversed}, workspace).reachedEdge;
}

/// A long way among rows or columns of shapes needs only the sight lines that start near its ends, as those
/// run the length of the channels. Drawing the rest would take most of the time.
SparseResult searchFromEnds(const SparseQuery& query, Workspace& workspace) {
    constexpr std::size_t fewestWalls = 200;
    constexpr Coord nearEnd = 600 * pixel;
    Terrain& terrain = workspace.terrain;
    const Axis along = terrain.window.x.size() > terrain.window.y.size() ? X : Y;
    if (terrain.walls.size() < fewestWalls)
        return {};
    terrain.distant = Rect::on(along, terrain.window[along].grown(-nearEnd), Span::everything());
    SparseResult result = searchSparse(query, workspace);
    terrain.distant = {};
    result.hasty = true;
    return result;
}

/// Leaves the terrain that it searched last in the workspace.
SparseResult searchWindow(const SparseQuery& query, const Rect& window, Avoidance avoidance,
                          Surroundings& around, Workspace& workspace) {
    Terrain& terrain = workspace.terrain;
    if (avoidance == Avoidance::Zones && !isLarge(window)) {
        terrain.survey(around, window, avoidance);
        return searchSparse(query, workspace);
    }
    if (avoidance == Avoidance::Zones && terrain.surveyBetweenContainers(around, window)) {
        if (SparseResult result = searchSparse(query, workspace); result.found()) {
            result.hasty = true;
            return result;
        }
    }
    if (avoidance == Avoidance::Zones && isVeryLarge(window)) {
        terrain.survey(around, window, avoidance);
        if (SparseResult result = searchFromEnds(query, workspace); result.found())
            return result;
    }
    const Barriers barriers(around, window);
    // Among the barriers alone it is quickly seen that there is no way.
    if (const auto few = barriers.list(); few && isLarge(window) && avoidance != Avoidance::None) {
        terrain.clear(around, window);
        for (const Obstacle& obstacle : *few)
            terrain.walls.push_back(obstacle.wall(avoidance));
        if (SparseResult result = searchSparse({query.ports}, workspace); !result.found())
            return result;
    }
    terrain.survey(around, window, avoidance,
                   [&](const Obstacle& obstacle) { return barriers.has(obstacle); });
    return searchSparse(query, workspace);
}

/// An area that holds every route cheaper than `cost`.
Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend) {
    Rect window;
    for (const Port& from : ports[0]) {
        for (const Port& to : ports[1]) {
            const Rect tips = Rect::between(from.tip, to.tip);
            const Cost spare = cost - from.cost - to.cost - manhattan(from.tip, to.tip);
            // To leave the rectangle of the tips and come back takes two bends, and twice the distance.
            if (spare > 0)
                window =
                    window.joined(tips.grown(std::clamp<Cost>((spare - 2 * bend + 1) / 2, 0, faraway / 4)));
        }
    }
    return window;
}

/// Searches from the first of `ports` to the second.
Outcome searchOutwardFrom(const PortsByEnd& ports, Surroundings& around, Avoidance avoidance,
                          Workspace& workspace) {
    for (const int end : {0, 1}) {
        if (ports[end].empty())
            return {.shutEnd = end};
    }
    const Cost bend = around.rules().bend;
    const auto searchIn = [&](const Rect& window, Cost bound) {
        return searchWindow({.ports = ports, .bend = bend, .bound = bound}, window, avoidance, around,
                            workspace);
    };

    Rect window = firstWindow(around);
    // Between two shapes of one pile, a way round the whole pile would be absurd.
    const auto& [from, to] = around.request().ends;
    const Coord mostGrowth = from.box.overlaps(to.box) ? 100 * pixel : faraway / 16;
    SparseResult result = searchIn(window, unbounded);
    for (Coord growth = 100 * pixel; !result.found(); growth *= 3) {
        if (!result.reachedEdge || growth > mostGrowth)
            return {.shutEnd = 0};
        if (!targetIsOpen(ports, workspace))
            return {.shutEnd = 1};
        window = window.grown(growth);
        result = searchIn(window, unbounded);
    }
    const Rect needed = windowFor(ports, result.cost - workspace.terrain.unavoidableCost, bend);
    const bool goodEnough =
        result.hasty || avoidance == Avoidance::None || (avoidance == Avoidance::Boxes && isLarge(window));
    if (goodEnough || window.holds(needed))
        return {std::move(result.path)};
    SparseResult cheaper = searchIn(window.joined(needed), result.cost);
    return {std::move(cheaper.found() ? cheaper.path : result.path)};
}

/// The cheapest route anywhere, from as small a window as can prove it. It sets out from the end `start`.
Outcome searchOutward(Surroundings& around, Avoidance avoidance, int start, Workspace& workspace) {
    PortsByEnd ports = openPorts(around, avoidance);
    if (start == 0)
        return searchOutwardFrom(ports, around, avoidance, workspace);
    std::swap(ports[0], ports[1]);
    Outcome outcome = searchOutwardFrom(ports, around, avoidance, workspace);
    std::ranges::reverse(outcome.path);
    outcome.shutEnd = 1 - outcome.shutEnd;
    return outcome;
}

/// The cheapest route that avoids its own ends and nothing else.
Polyline searchIgnoringObstacles(Surroundings& around, Avoidance avoidance, Workspace& workspace) {
    const PortsByEnd ports = openPorts(around, avoidance);
    workspace.terrain.clear(around, firstWindow(around));
    for (const int end : {0, 1}) {
        if (const std::optional<Rect>& zone = around.ownZone(end))
            workspace.terrain.add({around.request().ends[end].box, *zone, end}, avoidance);
    }
    return searchSparse({.ports = ports, .bend = around.rules().bend}, workspace).path;
}

/// The search keeps a copy of its graph for each waypoint, so their number needs a bound.
constexpr std::size_t mostWaypoints = 64;

/// Finds a way through those waypoints that can be met, if any can. `plain` is the way without them.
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

/// A small square from the first end to the second. It serves where no search can: ends that lie on
/// one point.
Polyline loopBetween(const Request& request, Coord size) {
    const auto& [from, to] = request.ends;
    const Heading out = from.side.value_or(to.side.value_or(Heading::East));
    const Heading back = to.side.value_or(to.loose() ? headingAlong(across(axisOf(out)), -1) : out);
    const Vec start = from.home(out);
    const Vec finish = to.home(back);
    const Vec first = advanced(start, out, size);
    const Vec last = advanced(finish, back, size);
    if (axisOf(out) != axisOf(back))
        return {start, first, Vec::on(axisOf(out), first[axisOf(out)], last[axisOf(back)]), last, finish};
    const Heading aside = headingAlong(across(axisOf(out)), -1);
    const Vec far = advanced(first, out, size);
    const Vec farAside = advanced(far, aside, size);
    return {start, far,   farAside, Vec::on(axisOf(out), last[axisOf(out)], farAside[axisOf(aside)]),
            last,  finish};
}

bool endsCoincide(const Request& request) {
    const auto& [from, to] = request.ends;
    if (!from.fixed() || !to.fixed() || (from.side && to.side && from.side != to.side))
        return false;
    const Vec a = from.home(from.side.value_or(Heading::East));
    const Vec b = to.home(to.side.value_or(Heading::East));
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) < shortestSegment;
}

/// A segment placed by hand across a route that has since become straight has nothing left to place.
bool staysStraight(const Polyline& line, const std::vector<Waypoint>& via) {
    const Axis axis = axisOf(headingOf(line[0], line[1]));
    if (via.size() == 1 && !via[0].isPoint() && via[0].at[axis])
        return boundsOf(line)[axis].surrounds(*via[0].at[axis]);
    return via.empty();
}

struct LoneWay {
    Polyline path;
    Avoidance avoidance = Avoidance::Zones;
};

LoneWay findLoneWay(Surroundings& around, Workspace& workspace) {
    Polyline straight;
    if (const auto ports = straightPorts(around)) {
        straight = {(*ports)[0].point, (*ports)[1].point};
        // Nothing is shorter or has fewer bends, so there is no need to search.
        if (favoursStraight(around.request(), headingOf(straight[0], straight[1])) &&
            around.needlessBorders(straight) <= 0)
            return {straight};
    }
    if (straight.empty() && isLarge(firstWindow(around))) {
        // If the best way on an empty page is clear, none is better.
        Polyline path = searchIgnoringObstacles(around, Avoidance::Zones, workspace);
        if (!path.empty() && around.statusOf(simplified(path)) == Status::Ok &&
            around.needlessBorders(path) <= 0)
            return {std::move(path)};
    }
    int start = 0;
    for (const Avoidance avoidance : {Avoidance::Zones, Avoidance::Boxes, Avoidance::None}) {
        auto [path, shutEnd] = searchOutward(around, avoidance, start, workspace);
        if (!straight.empty() && (path.empty() || avoidance != Avoidance::Zones ||
                                  priceOf(straight, around) <= priceOf(simplified(path), around)))
            return {straight};
        if (!path.empty())
            return {std::move(path), avoidance};
        // The estimate knows nothing of what breaking in costs, so a search that pays for it last tries
        // everything else first.
        start = shutEnd;
    }
    return {searchIgnoringObstacles(around, Avoidance::None, workspace), Avoidance::None};
}

} // namespace

Plan planSparse(Surroundings& around, Workspace& workspace) {
    const Request& request = around.request();
    LoneWay way = endsCoincide(request) ? LoneWay{} : findLoneWay(around, workspace);
    if (way.path.empty())
        return orthogonalPlan(loopBetween(request, 2 * around.rules().run()), around);

    const bool plain = request.via.empty() || (way.path.size() == 2 && staysStraight(way.path, request.via));
    if (!plain) {
        if (std::optional<Plan> plan = WaypointPlanner(way.path, way.avoidance, around, workspace).plan())
            return std::move(*plan);
    }
    Plan plan = orthogonalPlan(favouringTrunks(way.path, around), around);
    plan.raw = std::move(way.path);
    allowDetours(plan, way.avoidance, around);
    return plan;
}

} // namespace elbowroom::routing
