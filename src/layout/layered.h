#pragma once

// A layered layout for flowcharts. It places boxes, and leaves room for the routes that the router
// draws between them. The result depends on the graph alone. Units are pixels.

#include "base/task.h"

#include <elbowroom/types.h>

#include <optional>
#include <vector>

namespace elbowroom::layered {

using routing::Box;
using routing::Flow;

inline constexpr int none = -1;

struct Size {
    double width = 0;
    double height = 0;
};

struct Margins {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// A shape or, if other nodes name it as their parent, a container.
struct Node {
    Size size;             ///< For a container, its least size.
    int parent = none;     ///< Comes earlier in the list.
    bool decision = false; ///< Its branches leave by its corners.

    Margins padding = {};
    /// The width of a title along the top, which lines pass beside. It may move from the middle to the left.
    double titleWidth = 0;
    std::optional<Flow> flow = {}; ///< If unset, the container has its parent's flow.
    /// Lanes fill their parent, which holds nothing else, side by side in the order of the list.
    bool lane = false;
};

struct Link {
    int from = 0;
    int to = 0;
    Size label = {};
    int span = 1; ///< The fewest rows to cross.
};

/// The order of the lists is the written order, which holds unless another crosses less.
struct Graph {
    Flow flow = Flow::Down;
    bool trunks = false; ///< Links that leave one node, or reach one, may run as one line.
    std::vector<Node> nodes;
    std::vector<Link> links;
};

struct Placed {
    Box box;
    bool titleAside = false; ///< A line enters where a centred title would be.
};

/// One for each node. The origin is the top-left corner, and centres lie on a 10-pixel grid.
using Placement = std::vector<Placed>;

/// Each `variant` settles close choices in another way.
Placement layOut(const Graph& graph, int variant = 0, const Task& task = {});

} // namespace elbowroom::layered
