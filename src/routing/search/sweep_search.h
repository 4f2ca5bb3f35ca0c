#pragma once

#include "routing/search/cost_grid.h"

namespace elbowroom::routing {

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
    Polyline reachedNodes() const;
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
