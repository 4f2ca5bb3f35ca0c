#pragma once

#include "routing/search/workspace.h"

namespace elbowroom::routing {

struct SparseQuery {
    const PortsByEnd& ports;
    std::span<const Waypoint> via = {};
    Cost bend = 0;
    Cost bound = unbounded; ///< Only a cheaper route is of interest.
};

struct SparseResult {
    Polyline path; ///< From port to port; empty if there is none.
    Cost cost = unbounded;
    bool reachedEdge = false; ///< It got to the edge of the window, so a larger one may hold a way.
    bool hasty = false;       ///< Finding the very cheapest would have taken too long.
    std::size_t viaMet = 0;   ///< The most waypoints that any attempt got through.

    bool found() const { return !path.empty(); }
};

/// The cheapest orthogonal route across `workspace.terrain`: length, bends, borders and zones together.
SparseResult searchSparse(const SparseQuery& query, Workspace& workspace);

} // namespace elbowroom::routing
