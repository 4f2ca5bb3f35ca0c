#pragma once

// The layered layout, which places boxes and leaves room for the routes between them.

#include "base/plane.h"
#include "base/task.h"

#include <elbowroom/layout.h>

#include <map>

namespace elbowroom::layered {

/// How many times too large a drawing is for a sheet. It is 1 if the drawing fits.
double shrinkingToFit(Size drawing, Size sheet);

struct Placed {
    Box box;
    bool titleAside = false; ///< A line enters where a centred title would be.
    bool stacked = false; ///< The node is in a stack of leaves, whose links come from its left or from above.
};

using plane::isHorizontal;

/// The side at which a link reaches a node that is stacked.
inline routing::Side sideOfStack(Flow flow) {
    return isHorizontal(flow) ? routing::Side::Top : routing::Side::Left;
}

/// One for each node. The origin is the top-left corner, and centres lie on a 10-pixel grid.
using Placement = std::vector<Placed>;

struct Arrangement {
    Placement nodes;
    /// By link, for those whose way the layout has chosen itself. A point between two corners marks the
    /// room for the label.
    std::map<std::size_t, std::vector<routing::Point>> routes = {};
};

Arrangement layOut(const Graph& graph, const Task& task = {});

} // namespace elbowroom::layered
