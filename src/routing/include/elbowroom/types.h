#pragma once

// The small value types that the router shares with the code that uses it. Units are pixels, and y grows
// downward.

#include <functional>

namespace elbowroom::routing {

/// No coordinate or size is larger than this.
inline constexpr double coordinateLimit = 10'000'000;

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    bool operator==(const Box&) const = default;
};

/// The way that a page reads.
enum class Flow { Down, Right, Up, Left };

enum class Side { Left, Right, Top, Bottom };

enum class Style {
    Orthogonal,
    Direct,   ///< Any angle, round shapes.
    Straight, ///< A plain line through its via points, avoiding nothing.
};

enum class Search { Sparse, Grid };

/// How the grid and direct searches pick the next node. The sparse search is always A*.
enum class Strategy { AStar, Dijkstra, Greedy };

struct Settings {
    Search search = Search::Sparse;
    Strategy strategy = Strategy::AStar;
    double clearance = 10; ///< A shape's keep-out zone is its box grown by this. 0 to 1,000.
    double spacing = 8;    ///< The gap between parallel segments. 0 to 1,000.
    double bendCost = 40;  ///< The length that saving one bend is worth. 0 to 10,000.
    double step = 20;      ///< The cell size of the grid and direct searches. 1 to 10,000.
    bool operator==(const Settings&) const = default;
};

enum class Status {
    Ok,
    Tight,   ///< It had to enter a keep-out zone.
    Blocked, ///< No route avoids every shape; the points are an orthogonal fallback.
};

/// Called now and then, on the caller's thread, with the share done (0 to 1). False stops the update.
using Progress = std::function<bool(double)>;

} // namespace elbowroom::routing
