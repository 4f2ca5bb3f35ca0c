#include "routing/search/sweep_search.h"

namespace elbowroom::routing {

Polyline SweepSearch::run(const SweepQuery& query, const Terrain& terrain) {
    // Some hundreds of shapes that nowhere line up. Among more, no detour is worth its search.
    constexpr std::size_t mostNodes = 1'000'000;
    const std::size_t last = query.via.size();
    limit_ = 0;
    if (!grid_.draw(terrain, query.ports, query.via, query.bound, mostNodes / (last + 1)))
        return {};
    bend_ = std::max<Value>(1, grid_.scaled(query.bend));
    limit_ = grid_.scaled(query.bound);
    for (const int end : {0, 1})
        findGates(query.ports[end], terrain, gates_[end]);
    layers_.resize(last + 1);
    for (Layer& layer : layers_) {
        for (const Axis axis : {X, Y})
            layer[axis].reset(grid_.stops(axis).size(), grid_.stops(across(axis)).size(), CostTable::barred);
    }

    for (const auto& [port, node, cost] : gates_[0])
        layers_[0][node.axis].set(node.stop, node.line, std::min(cost, costAt(0, node)));
    for (std::size_t layer = 0; layer <= last; ++layer) {
        if (layer > 0)
            carryThrough(query.via[layer - 1], layers_[layer - 1], layers_[layer]);
        sweep(layers_[layer], query.legs);
    }

    const auto totalBy = [&](const Gate& gate) { return costAt(last, gate.node) + gate.cost; };
    const auto arrival = std::ranges::min_element(gates_[1], {}, totalBy);
    if (arrival == gates_[1].end() || totalBy(*arrival) >= limit_)
        return {};
    limit_ = static_cast<Value>(totalBy(*arrival));
    return traceBack(*arrival, query.via);
}

void SweepSearch::findGates(const Ports& ports, const Terrain& terrain, std::vector<Gate>& gates) const {
    gates.clear();
    for (const Port& port : ports) {
        const Axis axis = axisOf(port.heading);
        const auto [firstStop, lastStop] = grid_.stopsAt(axis, port.tip[axis]);
        const auto [firstLine, lastLine] = grid_.stopsAt(across(axis), port.tip[across(axis)]);
        for (std::size_t line = firstLine; line < lastLine && firstStop < lastStop; ++line) {
            const std::size_t stop = signOf(port.heading) > 0 ? firstStop : lastStop - 1;
            const Span run = Span::between(toFine(port.point[axis]), grid_.stops(axis)[stop]);
            const Fine track = grid_.stops(across(axis))[line];
            Cost cost = port.cost;
            for (const CostLine& crossed : terrain.costLines[axis]) {
                if (run.holds(crossed.position) && crossed.extent.surrounds(track))
                    cost += crossed.cost;
            }
            gates.push_back({&port, {axis, stop, line}, grid_.scaled(cost)});
        }
    }
}

void SweepSearch::sweep(Layer& layer, std::size_t legs) const {
    // A route that sets out along the second axis starts a sweep late.
    for (std::size_t pass = 0; pass <= legs; ++pass) {
        const Axis axis = pass % 2 == 0 ? X : Y;
        const Value leastNew = layer[axis].lowerToTransposed(layer[across(axis)], bend_);
        // Once a bend more gains nothing within the bound, no further one will.
        if (pass > 1 && leastNew >= limit_)
            return;
        sweepAlong(axis, layer[axis]);
    }
}

void SweepSearch::sweepAlong(Axis axis, CostTable& costs) const {
    const CostTable& steps = grid_.steps(axis);
    const std::size_t width = costs.blocksInRow();
    const std::size_t size = width * grid_.stops(axis).size();
    const CostTable::Block* step = steps.row(0);
    CostTable::Block* cost = costs.row(0);
    // Eight lines at a time and from both ends at once, so that the costs so far stay in registers and
    // neither waits for the other.
    for (std::size_t column = 0; column < width && size > 0; ++column) {
        std::size_t back = size - width + column;
        CostTable::Block onward = cost[column];
        CostTable::Block backward = cost[back];
        for (std::size_t on = column + width; on < size; on += width, back -= width) {
            cost[on] = onward = CostTable::least(cost[on], onward + step[on]);
            cost[back - width] = backward = CostTable::least(cost[back - width], backward + step[back]);
        }
    }
}

bool SweepSearch::meets(Node node, const Waypoint& waypoint) const {
    const Vec point = pointOf(node);
    return waypoint.isPoint() ? point == waypoint.point()
                              : waypoint.isLine(node.axis, point[across(node.axis)]);
}

void SweepSearch::carryThrough(const Waypoint& waypoint, const Layer& from, Layer& to) const {
    for (const Axis axis : {X, Y}) {
        const auto [first, last] = grid_.stopsAt(across(axis), waypoint.at[across(axis)].value_or(faraway));
        for (std::size_t line = first; line < last; ++line) {
            for (std::size_t stop = 0; stop < grid_.stops(axis).size(); ++stop) {
                if (meets({axis, stop, line}, waypoint))
                    to[axis].set(stop, line, from[axis].at(stop, line));
            }
        }
    }
}

Vec SweepSearch::pointOf(Node node) const {
    return Vec::on(node.axis, toCoarse(grid_.stops(node.axis)[node.stop]),
                   toCoarse(grid_.stops(across(node.axis))[node.line]));
}

/// Sweeps keep no parents. But costs only ever fall, so the cheapest way onto the line is one that fits.
SweepSearch::Origin SweepSearch::originOf(Node node, std::size_t layer, std::span<const Waypoint> via) const {
    Origin best{node};
    const auto consider = [&](const Origin& origin) { best = origin.cost < best.cost ? origin : best; };
    const int known = costAt(layer, node);
    const auto startsHere = [&](const Gate& gate) {
        return gate.node.axis == node.axis && gate.node.line == node.line;
    };
    const bool mayStartHere = layer == 0 && std::ranges::any_of(gates_[0], startsHere);
    for (const int sign : {-1, 1}) {
        Node here = node;
        // Costs along the line fall all the way to the origin, so the walk ends where they do not.
        for (int travelled = 0; travelled + costAt(layer, here) <= known;) {
            for (std::size_t i = 0; mayStartHere && i < gates_[0].size(); ++i) {
                if (gates_[0][i].node == here)
                    consider({here, travelled + gates_[0][i].cost, &gates_[0][i]});
            }
            if (layer > 0 && meets(here, via[layer - 1]))
                consider({here, travelled + costAt(layer - 1, here), nullptr, true});
            consider({here, travelled + costAt(layer, here.turned()) + bend_});
            const std::size_t next = here.stop + static_cast<std::size_t>(sign);
            if (next >= grid_.stops(node.axis).size())
                break;
            travelled += grid_.steps(node.axis).at(std::max(here.stop, next), here.line);
            here.stop = next;
        }
    }
    return best;
}

Polyline SweepSearch::traceBack(const Gate& arrival, std::span<const Waypoint> via) const {
    Polyline path{arrival.port->point, pointOf(arrival.node)};
    std::size_t layer = via.size();
    for (Node node = arrival.node;;) {
        const Origin origin = originOf(node, layer, via);
        path.push_back(pointOf(origin.node));
        if (origin.gate) {
            path.push_back(origin.gate->port->point);
            break;
        }
        layer -= origin.throughWaypoint ? 1 : 0;
        node = origin.throughWaypoint ? origin.node : origin.node.turned();
    }
    path.erase(std::unique(path.begin(), path.end()), path.end());
    std::ranges::reverse(path);
    return path;
}

Polyline SweepSearch::reachedNodes() const {
    std::vector<std::pair<Value, Vec>> reached;
    for (std::size_t stop = 0; limit_ > 0 && stop < grid_.stops(Y).size(); ++stop) {
        for (std::size_t line = 0; line < grid_.stops(X).size(); ++line) {
            const Node node{Y, stop, line};
            if (const Value cost = costAt(0, node); cost < limit_)
                reached.emplace_back(cost, pointOf(node));
        }
    }
    std::ranges::sort(reached);
    Polyline nodes(reached.size());
    std::ranges::transform(reached, nodes.begin(), &std::pair<Value, Vec>::second);
    return nodes;
}

} // namespace elbowroom::routing
