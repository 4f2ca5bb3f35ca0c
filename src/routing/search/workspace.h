#pragma once

#include "routing/search/recorder.h"
#include "routing/search/sparse_graph.h"
#include "routing/search/sweep_search.h"

#include <utility>

namespace elbowroom::routing {

/// The memory that one thread's searches reuse, and their tally.
struct Workspace {
    AStar search;
    Terrain terrain;
    SparseGraph graph;
    SweepSearch sweeps;
    std::size_t expanded = 0;     ///< Every search adds to it.
    Recorder* recorder = nullptr; ///< Set only on request.

    std::uint32_t takeTally() { return static_cast<std::uint32_t>(std::exchange(expanded, 0)); }
};

} // namespace elbowroom::routing
