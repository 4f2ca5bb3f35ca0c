#pragma once

#include "routing/geometry/buckets.h"
#include "routing/geometry/compiler.h"
#include "routing/scene/ports.h"
#include "routing/search/terrain.h"

namespace elbowroom::routing {

/// From the first up to the second, exclusive.
using Indices = std::pair<std::size_t, std::size_t>;

/// Small costs in a table whose rows the processor works through eight at a time.
class CostTable {
public:
    using Value = std::int16_t;
    /// Out of reach. Two of these can be added.
    static constexpr Value barred = 16'000;
    static constexpr std::size_t blockSize = 8;
    using Block = Int16x8;

    static Block least(Block a, Block b) { return a < b ? a : b; }
    static Block all(Value value) { return Block{} + value; }

    /// Bars every node. Both sizes are rounded up to whole blocks.
    void reset(std::size_t rows, std::size_t columns);
    std::size_t blocksInRow() const { return width_; }
    Block* row(std::size_t index) { return &blocks_[index * width_]; }
    const Block* row(std::size_t index) const { return &blocks_[index * width_]; }
    Value at(std::size_t rowIndex, std::size_t column) const {
        return row(rowIndex)[column / blockSize][column % blockSize];
    }
    void lower(std::size_t rowIndex, std::size_t column, Value value) {
        row(rowIndex)[column / blockSize][column % blockSize] = std::min(at(rowIndex, column), value);
    }

    /// Adds as far as `barred`.
    void add(Indices rows, Indices columns, Value value);
    std::size_t countBelow(Value limit) const;
    /// Lowers each value to `extra` more than the one with row and column swapped in `other`. Returns whether
    /// any new value is below `limit`.
    bool lowerToTransposed(const CostTable& other, Value extra, Value limit);

private:
    std::size_t rows_ = 0;
    std::size_t width_ = 0;
    std::vector<Block> blocks_;
};

/// A terrain as a full grid: every line through a corner, a port or a waypoint, across the whole window.
/// Where other routes lie on a line it comes twice, once on either side of them.
class CostGrid {
public:
    using Value = CostTable::Value;

    /// Costs are scaled so that `bound` can be told. False if the grid would have more than `mostNodes`.
    bool draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via, Cost bound,
              std::size_t mostNodes);

    /// Where travel along `axis` meets the lines across it, in order.
    std::span<const Fine> stops(Axis axis) const { return {stops_[axis].data(), stops_[axis].size() - 1}; }
    /// The first stop at or after `position`.
    std::size_t stopFrom(Axis axis, Fine position) const {
        return buckets_[axis].lowerBound(stops_[axis], position);
    }
    /// Those at one coordinate.
    Indices stopsAt(Axis axis, Coord position) const {
        const Span tracks = toFine(Span::only(position));
        return {stopFrom(axis, tracks.lo), stopFrom(axis, tracks.hi + 1)};
    }
    /// What it costs to come to a stop (the row) from the one before, on each line (the column).
    const CostTable& steps(Axis axis) const { return steps_[axis]; }

    Value scaled(Cost cost) const {
        return static_cast<Value>(std::min<Cost>(cost >> shift_, CostTable::barred));
    }
    Cost unscaled(Value value) const { return Cost{value} << shift_; }

private:
    void findStops(Axis axis, const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via);
    void priceLengths(Axis axis);
    void price(const CostLine& line, Axis axis);
    void price(const CostArea& area, Axis axis);
    void bar(const Rect& wall);
    /// The stops that lie strictly inside `span`.
    Indices stopsInside(Axis axis, Span span) const {
        return {stopFrom(axis, toFine(span.lo) + outermostTrack + 1),
                stopFrom(axis, toFine(span).hi - 2 * outermostTrack)};
    }

    int shift_ = 0;
    std::vector<Coord> positions_; ///< This and `occupied_` are scratch space for findStops().
    std::vector<std::uint8_t> occupied_;
    std::array<std::vector<Fine>, 2> stops_; ///< Each ends with one that lies beyond all.
    std::array<Buckets, 2> buckets_;
    std::array<CostTable, 2> steps_;
};

struct SweepQuery {
    const PortsByEnd& ports;
    std::span<const Waypoint> via;
    Cost bend;
    Cost bound;       ///< Only a cheaper route is of interest.
    std::size_t legs; ///< Routes of up to this many, between one waypoint and the next, are all weighed.
};

/// The search for detours. Crossings cost so much more than A* can foresee that it would visit its whole
/// window, node by node. This visits it a row at a time instead: each sweep carries the costs along all
/// lines of one axis, both ways, and so allows one more bend. Keep one for each thread.
class SweepSearch {
public:
    /// From port to port; empty if there is no way within the bound, or the window holds too much.
    Polyline run(const SweepQuery& query, const Terrain& terrain);

    /// The nodes that the last run reached for less than its result cost, cheapest first.
    std::vector<std::pair<Cost, Vec>> reachedNodes() const;
    std::size_t reachedCount() const { return limit_ > 0 ? layers_[0][Y].countBelow(limit_) : 0; }

private:
    using Value = CostTable::Value;
    /// The least known cost of being at each node, by the axis of travel.
    using Layer = std::array<CostTable, 2>;

    struct Node {
        Axis axis;
        std::size_t stop; ///< Along the axis.
        std::size_t line;

        Node turned() const { return {across(axis), line, stop}; }
        bool operator==(const Node&) const = default;
    };

    /// A port, on one of the tracks of its line.
    struct Gate {
        const Port* port;
        Node node;
        Value cost;
    };

    void findGates(const Ports& ports, const Terrain& terrain, std::vector<Gate>& gates) const;
    void lower(Layer& layer, Node node, Value cost) const;
    void sweep(Layer& layer, std::size_t legs) const;
    void sweepAlong(Axis axis, CostTable& costs) const;
    bool meets(Node node, const Waypoint& waypoint) const;
    void carryThrough(const Waypoint& waypoint, const Layer& from, Layer& to) const;

    Value costAt(std::size_t layer, Node node) const {
        return layers_[layer][node.axis].at(node.stop, node.line);
    }
    Vec pointOf(Node node) const;
    Polyline traceBack(const Gate& arrival, std::span<const Waypoint> via) const;

    /// How a route came onto the line that it is on.
    struct Origin {
        Node node;
        int cost = CostTable::barred;
        const Gate* gate = nullptr;   ///< By a port, or else
        bool throughWaypoint = false; ///< from the layer before, or else by a bend.
    };
    Origin originOf(Node node, std::size_t layer, std::span<const Waypoint> via) const;

    CostGrid grid_;
    std::vector<Layer> layers_; ///< One more than there are waypoints.
    std::array<std::vector<Gate>, 2> gates_;
    Value bend_ = 1;
    Value limit_ = 0;
};

} // namespace elbowroom::routing
