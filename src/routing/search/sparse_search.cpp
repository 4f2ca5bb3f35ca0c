#include "routing/search/sparse_search.h"

namespace elbowroom::routing {
namespace {

/// Least total first; among equals, the one that has come furthest.
AStar::Priority priorityOf(Cost cost, Cost remaining) {
    constexpr int tieBits = 18;
    const Cost total = std::min(cost + remaining, unbounded >> tieBits);
    return static_cast<AStar::Priority>(total << tieBits |
                                        std::min(remaining / pixel, (Cost{1} << tieBits) - 1));
}

/// How hard a search tries. An exact one visits all that might be cheaper, which on a crowded page and
/// over a long way is most of the page. Weighted A* counts the way still to go several times, and so keeps
/// going.
struct Effort {
    Cost weight;
    std::size_t mostStops; ///< This bounds both time and memory.
};

/// Each is tried if the one before it runs out of stops.
constexpr std::array<Effort, 3> efforts{{{1, 60'000}, {2, 60'000}, {16, 3'000'000}}};

/// A state is a stop and the heading in which the route leaves it. Expanding one runs down the
/// line and offers each turn, so that little but turns goes through the heap. The first states stand for
/// the target ports, then the source ports.
class SparseSpace {
public:
    using State = AStar::State;
    using Index = SparseGraph::Index;
    using Row = SparseGraph::Row;

    SparseSpace(const SparseQuery& query, Effort effort, Workspace& workspace)
        : query_(query),
          effort_(effort),
          sources_(query.ports[0]),
          targets_(query.ports[1]),
          graph_(workspace.graph),
          workspace_(workspace),
          firstStopState_(static_cast<State>(sources_.size() + targets_.size())),
          bound_(query.bound) {
        graph_.forgetRows();
        for (const Port& target : targets_)
            targetTips_ = targetTips_.joined(Rect::only(target.tip));
    }

    void start(AStar& search) {
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            const Port& port = sources_[i];
            offer(search, static_cast<State>(targets_.size() + i), port.cost, port.tip, port.heading, 0);
        }
    }

    bool isGoal(State state) const { return state < targets_.size(); }
    bool isExhausted() const { return graph_.stopCount() > effort_.mostStops; }

    void expand(State state, AStar& search) {
        if (workspace_.recorder)
            workspace_.recorder->take(state);
        if (state < firstStopState_)
            leavePort(sources_[state - targets_.size()], search);
        else
            leaveStop(state, search);
    }

    SparseResult result(std::optional<State> goal, const AStar& search) const {
        SparseResult result{
            .reachedEdge = reachedEdge_ && !isExhausted(), .hasty = effort_.weight > 1, .viaMet = viaMet_};
        if (!goal)
            return result;
        const std::vector<State> states = search.pathTo(*goal);
        result.cost = search.costOf(*goal);
        result.path.push_back(sources_[states.front() - targets_.size()].point);
        for (const State state : states)
            result.path.push_back(pointOf(state));
        result.path.push_back(targets_[*goal].point);
        result.path.erase(std::unique(result.path.begin(), result.path.end()), result.path.end());
        return result;
    }

private:
    /// A run down a row from one of its stops.
    struct Walk {
        Row row;
        Index start;
        Heading heading;
        Cost cost;
        Coord origin; ///< Where the segment began; it must get some length before it turns.
    };

    State stateOf(Index stop, Heading heading) const {
        return firstStopState_ + 4 * stop + static_cast<State>(heading);
    }

    Vec pointOf(State state) const {
        if (state >= firstStopState_)
            return graph_.pointOf((state - firstStopState_) / 4);
        return isGoal(state) ? targets_[state].tip : sources_[state - targets_.size()].tip;
    }

    Cost estimate(Vec point, Heading heading, Index layer) const {
        Cost detour = 0;
        for (const Waypoint& waypoint : query_.via.subspan(layer)) {
            detour += manhattan(point, waypoint.point(point));
            point = waypoint.point(point);
        }
        const Cost bend = layer == query_.via.size() ? query_.bend : 0;
        Cost least = unbounded;
        for (const Port& target : targets_)
            least = std::min(least, leastCost(point, heading, target, bend));
        return detour + least + costOfBordersAhead(point);
    }

    /// The borders that lie between a point and every target. An estimate without them would make the search
    /// try all of a container before it leaves.
    Cost costOfBordersAhead(Vec point) const {
        Cost cost = 0;
        for (const Enclosure& enclosure : workspace_.terrain.dividing)
            if (enclosure.box.holds(point) ? !enclosure.box.touches(targetTips_)
                                           : enclosure.box.holds(targetTips_))
                cost += enclosure.borderCost;
        return cost;
    }

    void offer(AStar& search, State state, Cost cost, Vec point, Heading heading, Index layer) const {
        if (!search.improves(state, cost))
            return;
        const Cost remaining = estimate(point, heading, layer);
        if (cost + remaining < bound_)
            open(search, state, cost, effort_.weight * remaining);
    }

    void open(AStar& search, State state, Cost cost, Cost remaining) const {
        if (workspace_.recorder)
            workspace_.recorder->open(state, pointOf(state), {cost, remaining, cost + remaining});
        search.offer(state, cost, priorityOf(cost, remaining));
    }

    /// The layer of a route that sets out along a line, which may be the next waypoint.
    Index layerOn(Axis axis, Coord position, Index layer) const {
        return layer + (layer < query_.via.size() && query_.via[layer].isLine(axis, position) ? 1 : 0);
    }

    void leavePort(const Port& port, AStar& search) {
        const Axis axis = axisOf(port.heading);
        const Coord position = port.tip[across(axis)];
        const std::vector<SightLine>& lines = graph_.lines(axis);
        auto line = std::ranges::lower_bound(lines, position, {}, &SightLine::position);
        for (; line != lines.end() && line->position == position; ++line) {
            if (!line->extent.holds(port.tip[axis]))
                continue;
            const Row row =
                graph_.row(axis, static_cast<Index>(line - lines.begin()), layerOn(axis, position, 0));
            if (const auto stop = graph_.stopAt(row, port.tip[axis])) {
                const Cost cost = port.cost + graph_.costOfRun(row, port.point[axis], *stop);
                walk({row, *stop, port.heading, cost, port.point[axis]}, search);
            }
        }
    }

    void leaveStop(State state, AStar& search) {
        const Index index = (state - firstStopState_) / 4;
        const auto heading = static_cast<Heading>((state - firstStopState_) % 4);
        const SparseGraph::Stop stop = graph_.stop(index);
        const Row from = graph_.row(stop.row);
        const Cost cost = search.costOf(state);
        if (axisOf(heading) == from.axis) {
            walk({from, index, heading, cost, -signOf(heading) * faraway}, search);
            return;
        }
        const Axis axis = axisOf(heading);
        const Row onto = graph_.row(axis, stop.crossLine, layerOn(axis, stop.at, from.layer));
        walk({onto, graph_.stopAtLine(onto, from.lineIndex), heading, cost, from.line.position}, search);
    }

    void walk(const Walk& walk, AStar& search) {
        const Row& row = walk.row;
        const int sign = signOf(walk.heading);
        const Cost startCost = graph_.stop(walk.start).cost;
        viaMet_ = std::max<std::size_t>(viaMet_, row.layer);
        if (row.layer == query_.via.size())
            offerArrivals(walk, search);
        const Waypoint* next = row.layer < query_.via.size() ? &query_.via[row.layer] : nullptr;

        const bool mayWait = !next && (effort_.weight > 1 || search.expanded() > 1'000);
        constexpr Coord farthestRetreat = 200 * pixel;
        Coord nearest = faraway;
        for (Index i = walk.start; i >= row.first && i < row.last; i += sign) {
            SparseGraph::Stop& stop = graph_.stop(i);
            const Cost cost = walk.cost + sign * (stop.cost - startCost);
            const Vec point = Vec::on(row.axis, stop.at, row.line.position);
            Cost& passed = stop.passed[wayOf(sign)];
            const Coord distance = distanceToTargets(point);
            if (cost >= passed || cost + distance >= bound_)
                return;
            if (sign * (stop.at - walk.origin) < shortestSegment)
                continue;
            // A weighted or long search seldom comes back to what leads away, so the rest of the line waits
            // in the heap.
            nearest = std::min(nearest, distance);
            if (mayWait && distance > nearest + farthestRetreat) {
                offer(search, stateOf(i, walk.heading), cost, point, walk.heading, row.layer);
                return;
            }
            passed = cost;
            if (next && next->isPoint() && next->point() == point) {
                const Row onward = graph_.row(row.axis, row.lineIndex, row.layer + 1);
                offer(search, stateOf(onward.first + (i - row.first), walk.heading), cost, point,
                      walk.heading, onward.layer);
                return;
            }
            if (stop.worthTurning[wayOf(sign)])
                offerTurns(row, i, cost + query_.bend, search);
        }
        reachedEdge_ |= row.line.extent.edge(sign) == workspace_.terrain.window[row.axis].edge(sign);
    }

    Coord distanceToTargets(Vec point) const {
        return manhattan(point, {targetTips_.x.nearest(point.x), targetTips_.y.nearest(point.y)});
    }

    void offerTurns(const Row& row, Index index, Cost cost, AStar& search) {
        const SparseGraph::Stop& stop = graph_.stop(index);
        const Axis aside = across(row.axis);
        const Span anchors = graph_.lines(aside)[stop.crossLine].anchors;
        const Coord position = row.line.position;
        const Vec point = Vec::on(row.axis, stop.at, position);
        const SparseGraph::Stop* onto =
            graph_.knownStop(aside, stop.crossLine, layerOn(aside, stop.at, row.layer), row.lineIndex);
        for (const int sign : {1, -1}) {
            const Heading heading = headingAlong(aside, sign);
            if (sign * (anchors.edge(sign) - position) >= 0 && (!onto || cost < onto->passed[wayOf(sign)]))
                offer(search, stateOf(index, heading), cost, point, heading, row.layer);
        }
    }

    void offerArrivals(const Walk& walk, AStar& search) {
        const Axis axis = walk.row.axis;
        const int sign = signOf(walk.heading);
        for (State i = 0; i < targets_.size(); ++i) {
            const Port& port = targets_[i];
            if (port.heading != opposite(walk.heading) || port.tip[across(axis)] != walk.row.line.position ||
                sign * (port.point[axis] - walk.origin) < shortestSegment)
                continue;
            const std::optional<Index> tip = graph_.stopAt(walk.row, port.tip[axis]);
            if (!tip || (sign > 0 ? *tip < walk.start : *tip > walk.start))
                continue;
            const Cost cost = walk.cost + sign * (graph_.stop(*tip).cost - graph_.stop(walk.start).cost) +
                              port.cost + graph_.costOfRun(walk.row, port.point[axis], *tip);
            if (cost < bound_) {
                bound_ = cost;
                open(search, i, cost, 0);
            }
        }
    }

    const SparseQuery& query_;
    Effort effort_;
    const Ports& sources_;
    const Ports& targets_;
    SparseGraph& graph_;
    Workspace& workspace_;
    State firstStopState_;
    Rect targetTips_;
    Cost bound_;
    bool reachedEdge_ = false;
    std::size_t viaMet_ = 0;
};

} // namespace

SparseResult searchSparse(const SparseQuery& query, Workspace& workspace) {
    if (query.ports[0].empty() || query.ports[1].empty())
        return {};
    workspace.graph.reset(workspace.terrain, query.ports, query.via);
    for (std::size_t effort = 0;; ++effort) {
        SparseSpace space(query, efforts.at(effort), workspace);
        if (workspace.recorder)
            workspace.recorder->beginRun(SearchRun::Space::Sparse, Strategy::AStar, workspace.terrain.window,
                                         query.bound < unbounded);
        const std::optional<AStar::State> goal = workspace.search.run(space);
        if (workspace.recorder)
            workspace.recorder->endRun(goal);
        workspace.expanded += workspace.search.expanded();
        if (goal || !space.isExhausted() || effort + 1 == efforts.size())
            return space.result(goal, workspace.search);
    }
}

} // namespace elbowroom::routing
