#include "routing/search/sweep_search.h"

namespace elbowroom::routing {
namespace {

using BlockSquare = std::array<CostTable::Block, CostTable::blockSize>;

/// Three of these transpose the square.
BlockSquare interleaved(const BlockSquare& square) {
    BlockSquare result;
    for (std::size_t i = 0; i < 4; ++i) {
        result[2 * i] = interleaveLow(square[i], square[i + 4]);
        result[2 * i + 1] = interleaveHigh(square[i], square[i + 4]);
    }
    return result;
}

} // namespace

void CostTable::reset(std::size_t rows, std::size_t columns) {
    rows_ = (rows + blockSize - 1) / blockSize * blockSize;
    width_ = (columns + blockSize - 1) / blockSize;
    blocks_.resize(std::max(blocks_.size(), rows_ * width_));
    std::fill_n(blocks_.begin(), rows_ * width_, all(barred));
}

void CostTable::add(Indices rows, Indices columns, Value value) {
    const auto [first, last] = columns;
    // Counted from `first`, so that columns fit a value however wide the table is.
    Block offsets = Block{0, 1, 2, 3, 4, 5, 6, 7} - static_cast<Value>(first % blockSize);
    const Block count = all(static_cast<Value>(last - first));
    for (std::size_t i = first / blockSize; i * blockSize < last; ++i, offsets += Value{blockSize}) {
        const Block added = all(value) & (offsets >= 0) & (offsets < count);
        for (std::size_t index = rows.first; index < rows.second; ++index)
            row(index)[i] = least(row(index)[i] + added, all(barred));
    }
}

std::size_t CostTable::countBelow(Value limit) const {
    std::size_t count = 0;
    for (std::size_t column = 0; column < width_; ++column) {
        Block below{};
        for (std::size_t index = 0; index < rows_; ++index)
            below -= row(index)[column] < all(limit); // True is −1.
        for (std::size_t i = 0; i < blockSize; ++i)
            count += static_cast<std::size_t>(below[i]);
    }
    return count;
}

bool CostTable::lowerToTransposed(const CostTable& other, Value extra, Value limit) {
    Block gains{};
    for (std::size_t across = 0; across < width_; ++across) {
        for (std::size_t down = 0; down < other.width_; ++down) {
            BlockSquare square;
            for (std::size_t i = 0; i < blockSize; ++i)
                square[i] = other.row(across * blockSize + i)[down];
            square = interleaved(interleaved(interleaved(square)));
            for (std::size_t i = 0; i < blockSize; ++i) {
                Block& block = row(down * blockSize + i)[across];
                const Block offered = square[i] + extra;
                gains |= offered < least(block, all(limit));
                block = least(block, offered);
            }
        }
    }
    return isAnySet(std::bit_cast<Int32x4>(gains) != 0);
}

bool CostGrid::draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via,
                    Cost bound, std::size_t mostNodes) {
    for (const Axis axis : {X, Y})
        findStops(axis, terrain, ports, via);
    if (stops(X).size() * stops(Y).size() > mostNodes ||
        std::max(stops(X).size(), stops(Y).size()) > CostTable::barred)
        return false;
    for (shift_ = 4; bound >> shift_ >= CostTable::barred;)
        ++shift_;
    for (const Axis axis : {X, Y}) {
        priceLengths(axis);
        for (const CostLine& line : terrain.costLines[axis])
            price(line, axis);
        for (const CostArea& area : terrain.costAreas[axis])
            price(area, axis);
    }
    for (const Rect& wall : terrain.walls)
        bar(wall);
    return true;
}

void CostGrid::findStops(Axis axis, const Terrain& terrain, const PortsByEnd& ports,
                         std::span<const Waypoint> via) {
    positions_.clear();
    const auto add = [&](Coord position) {
        if (terrain.window[axis].holds(position))
            positions_.push_back(position);
    };
    for (const Rect& wall : terrain.walls) {
        add(wall[axis].lo);
        add(wall[axis].hi);
    }
    for (const Vec landmark : terrain.landmarks)
        add(landmark[axis]);
    for (const Ports& end : ports) {
        for (const Port& port : end)
            add(port.tip[axis]);
    }
    for (const Waypoint& waypoint : via)
        add(waypoint.at[axis].value_or(faraway));
    Buckets& buckets = buckets_[axis];
    buckets.sort(positions_, terrain.window[axis]);

    occupied_.assign(positions_.size() + 1, 0);
    positions_.push_back(faraway); // Spares a test for the end.
    for (const Coord position : terrain.occupied[across(axis)]) {
        const std::size_t index = buckets.lowerBound(positions_, position);
        occupied_[index] |= positions_[index] == position ? 1 : 0;
    }
    std::vector<Fine>& stops = stops_[axis];
    stops.resize(2 * positions_.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i + 1 < positions_.size(); ++i) {
        stops[count] = toFine(positions_[i]) - occupied_[i] * outermostTrack;
        stops[count + 1] = toFine(positions_[i]) + outermostTrack;
        count += i == 0 || positions_[i] != positions_[i - 1] ? 1 + occupied_[i] : 0;
    }
    stops.resize(count);
    buckets.count(stops, toFine(terrain.window[axis]));
    stops.push_back(std::numeric_limits<Fine>::max());
}

void CostGrid::priceLengths(Axis axis) {
    const std::span stops = this->stops(axis);
    CostTable& steps = steps_[axis];
    steps.reset(stops.size(), this->stops(across(axis)).size());
    // Scaling the positions, and not their differences, keeps rounding from adding up.
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Cost length = (toCoarse(stops[i]) >> shift_) - (toCoarse(stops[i - 1]) >> shift_);
        std::fill_n(steps.row(i), steps.blocksInRow(),
                    CostTable::all(static_cast<Value>(std::min<Cost>(length, CostTable::barred))));
    }
}

void CostGrid::price(const CostLine& line, Axis axis) {
    const std::size_t row = stopFrom(axis, line.position + 1);
    const std::size_t first = stopFrom(across(axis), line.extent.lo + 1);
    const std::size_t last = stopFrom(across(axis), line.extent.hi);
    if (row < stops(axis).size() && first < last)
        steps_[axis].add({row, row + 1}, {first, last}, scaled(line.cost));
}

void CostGrid::price(const CostArea& area, Axis axis) {
    const std::span stops = this->stops(axis);
    const Span along = area.area[axis];
    const auto [first, last] = stopsInside(across(axis), area.area[across(axis)]);
    std::size_t row = std::max<std::size_t>(1, stopFrom(axis, toFine(along.lo)));
    for (; first < last && row < stops.size() && toCoarse(stops[row - 1]) < along.hi; ++row) {
        const Coord length = along.nearest(toCoarse(stops[row])) - along.nearest(toCoarse(stops[row - 1]));
        steps_[axis].add({row, row + 1}, {first, last}, scaled(length * area.rate / CostArea::whole));
    }
}

void CostGrid::bar(const Rect& wall) {
    const std::array inside{stopsInside(X, wall.x), stopsInside(Y, wall.y)};
    for (const Axis axis : {X, Y}) {
        const std::size_t end = std::min(inside[axis].second + 1, stops(axis).size());
        steps_[axis].add({inside[axis].first, end}, inside[across(axis)], CostTable::barred);
    }
}

Polyline SweepSearch::run(const SweepQuery& query, const Terrain& terrain) {
    // Some hundreds of unaligned shapes make this many nodes. Among more, a detour is not worth its search.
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
            layer[axis].reset(grid_.stops(axis).size(), grid_.stops(across(axis)).size());
    }

    for (const auto& [port, node, cost] : gates_[0])
        lower(layers_[0], node, cost);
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
        if (firstStop == lastStop)
            continue;
        const std::size_t stop = signOf(port.heading) > 0 ? firstStop : lastStop - 1;
        const Span run = Span::between(toFine(port.point[axis]), grid_.stops(axis)[stop]);
        std::array<Cost, 2> costs{port.cost, port.cost}; // A line has at most two tracks.
        for (const CostLine& crossed : terrain.costLines[axis]) {
            if (!run.holds(crossed.position))
                continue;
            for (std::size_t line = firstLine; line < lastLine; ++line)
                costs[line - firstLine] +=
                    crossed.extent.surrounds(grid_.stops(across(axis))[line]) ? crossed.cost : 0;
        }
        for (std::size_t line = firstLine; line < lastLine; ++line)
            gates.emplace_back(&port, Node{axis, stop, line}, grid_.scaled(costs[line - firstLine]));
    }
}

/// The first sweep is along X, so a route that starts along Y takes its bend here.
void SweepSearch::lower(Layer& layer, Node node, Value cost) const {
    layer[node.axis].lower(node.stop, node.line, cost);
    if (node.axis == Y)
        layer[X].lower(node.line, node.stop, static_cast<Value>(cost + bend_));
}

void SweepSearch::sweep(Layer& layer, std::size_t legs) const {
    sweepAlong(X, layer[X]);
    // A route that sets out along the second axis starts a sweep late.
    for (std::size_t pass = 1; pass <= legs; ++pass) {
        const Axis axis = pass % 2 == 0 ? X : Y;
        const bool gains = layer[axis].lowerToTransposed(layer[across(axis)], bend_, limit_);
        // Once a bend more gains nothing within the bound, no further one will.
        if (pass > 1 && !gains)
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
    // Two blocks of lines at a time and from both ends at once, so that the costs so far stay in registers
    // and the processor always has a sum to work on. An odd block out is swept twice over.
    for (std::size_t column = 0; column < width && size > 0; column += 2) {
        const std::size_t other = column + 1 < width ? 1 : 0;
        std::size_t back = size - width + column;
        std::array onward{cost[column], cost[column + other]};
        std::array backward{cost[back], cost[back + other]};
        for (std::size_t on = column + width; on < size; on += width, back -= width) {
            for (const std::size_t i : {0, 1}) {
                const std::size_t ahead = on + i * other;
                const std::size_t behind = back + i * other;
                cost[ahead] = onward[i] = CostTable::least(cost[ahead], onward[i] + step[ahead]);
                cost[behind - width] = backward[i] =
                    CostTable::least(cost[behind - width], backward[i] + step[behind]);
            }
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
                    lower(to, {axis, stop, line}, from[axis].at(stop, line));
            }
        }
    }
}

Vec SweepSearch::pointOf(Node node) const {
    return Vec::on(node.axis, toCoarse(grid_.stops(node.axis)[node.stop]),
                   toCoarse(grid_.stops(across(node.axis))[node.line]));
}

/// Sweeps keep no parents, so the path is traced back by finding the cheapest way onto the node's line.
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

std::vector<std::pair<Cost, Vec>> SweepSearch::reachedNodes() const {
    std::vector<std::pair<Cost, Vec>> reached;
    for (std::size_t stop = 0; limit_ > 0 && stop < grid_.stops(Y).size(); ++stop) {
        for (std::size_t line = 0; line < grid_.stops(X).size(); ++line) {
            const Node node{Y, stop, line};
            if (const Value cost = costAt(0, node); cost < limit_)
                reached.emplace_back(grid_.unscaled(cost), pointOf(node));
        }
    }
    std::ranges::sort(reached);
    return reached;
}

} // namespace elbowroom::routing
