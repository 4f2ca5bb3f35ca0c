#pragma once

// How one connector got its route, step by step: what Router::record() returns. Costs are in pixels.

#include <elbowroom/routing.h>

#include <limits>
#include <variant>

namespace elbowroom::routing {

/// One way to a point that a search put on its frontier. The sparse search has a node for each
/// direction in which a point can be left.
struct SearchNode {
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    Point point;
    std::size_t parent = none; ///< Among the run's nodes.
    double g = 0;              ///< The cost so far.
    double h = 0;              ///< The estimate of the rest.
    double f = 0;              ///< The open node with the least is expanded next.
    std::size_t opened = 0;    ///< The step that put it on the frontier.
    std::size_t left = none;   ///< The step that took it off: it was expanded, or a cheaper way replaced it.
    bool operator==(const SearchNode&) const = default;
};

/// One run of a best-first search. Step 0 opens the start, and step n takes the node `taken[n - 1]`.
struct SearchRun {
    enum class Space {
        Sparse,
        Grid,
        Direct,
        /// Sweeps have no frontier and no parents. Their nodes are listed as if taken cheapest first.
        Detour,
    };

    Space space = Space::Sparse;
    Strategy strategy = Strategy::AStar;
    Box window;           ///< It looked no further.
    bool bounded = false; ///< A way was known, and only a cheaper one was of interest.
    std::vector<SearchNode> nodes;
    std::vector<std::size_t> taken;
    bool found = false; ///< The last node taken is the goal. All others were expanded.
    double step = 0;    ///< The size of its cells, if it has any.
    bool operator==(const SearchRun&) const = default;
};

/// A path after one change to it.
struct Revision {
    enum class Reason {
        Found,         ///< As a search gave it. The revisions that follow start from this one.
        Unsearched,    ///< The same, where no search was needed.
        DroppedPoint,  ///< `at` lay in line with its neighbours.
        FlippedCorner, ///< The corner `at` went to the opposite one of its rectangle.
        CutU,          ///< The U at `at` was pulled in.
        SawPast,       ///< Floyd smoothing: from `at`, a later point is in sight.
        KeptCorner,    ///< Floyd smoothing: from `at`, only the next is.
        Tautened,      ///< Pulled tight round the corners of zones.
        FreedEnds,     ///< Free ends were carried to their shapes' centres, so that they can change sides.
        MovedStep,     ///< A step was absorbed by sliding an end, or moved to share a trunk.
        FittedEnds,    ///< The ends were put on their shapes.
        Centred,       ///< Steps went to the middles of their channels.
        Detoured,      ///< Another way crosses or crowds other connectors less.
        Spread,        ///< Parted from other connectors, and carried to the outlines.
        Shortened,     ///< A cheaper way lies between the lines of the grid.
    };

    Reason reason = Reason::Found;
    std::vector<Point> path;
    std::optional<Point> at;
    bool operator==(const Revision&) const = default;
};

struct Recording {
    /// In the order in which they happened. The last is a Revision that holds the route.
    std::vector<std::variant<SearchRun, Revision>> events;
    /// False if it grew too large, and nodes or small revisions were left out from then on.
    bool complete = true;
    bool operator==(const Recording&) const = default;
};

} // namespace elbowroom::routing
