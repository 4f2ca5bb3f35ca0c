#pragma once

#include "routing/search/a_star.h"
#include "routing/search/recorder.h"
#include "routing/search/sparse_graph.h"
#include "routing/search/sweep_search.h"

namespace elbowroom::routing {

/// The memory that one thread's searches reuse, and their tally.
struct Workspace {
    AStar search;
    Terrain terrain;
    SparseGraph graph;
    SweepSearch sweeps;
    std::size_t expanded = 0;     ///< Every search adds to it.
    Recorder* recorder = nullptr; ///< Set only on request.
};

} // namespace elbowroom::routing
