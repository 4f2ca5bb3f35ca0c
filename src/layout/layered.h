#pragma once

// A layered layout for flowcharts. It places boxes, and leaves room for the routes that the router
// draws between them. The result depends on the graph alone. Units are pixels.

#include "base/task.h"

#include <elbowroom/types.h>

#include <limits>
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
    bool stretches = false;     ///< The box may grow to match those in its row or its column.
    bool startsWithRow = false; ///< The box starts where its row does, instead of lying in the row's middle.
};

struct Link {
    int from = 0;
    int to = 0;
    Size label = {};
    int span = 1; ///< The fewest rows to cross. With 0, the target stands beside the source.
};

struct Spacing {
    double siblings = 40;   ///< Between shapes side by side.
    double ranks = 50;      ///< Between rows. It is a little more where the flow is horizontal.
    double rowLength = 820; ///< Shapes that no link holds in place wrap beyond this width.
};

/// A README shows a picture 900 pixels wide, margins included.
inline constexpr Size readmeColumn{860, std::numeric_limits<double>::infinity()};

/// How many times too large a drawing is for a sheet. It is 1 if the drawing fits.
double shrinkingToFit(Size drawing, Size sheet);

/// The order of the lists is the written order, which holds unless another crosses less.
struct Graph {
    Flow flow = Flow::Down;
    bool trunks = false; ///< Links that leave one node, or reach one, may run as one line.
    std::vector<Node> nodes;
    std::vector<Link> links;
    Spacing spacing = {};
    Size sheet = readmeColumn; ///< A drawing that has to shrink less to fit on it is preferred.
    bool folds = false;        ///< A long chart may be cut into lengths that lie side by side.
    bool stacksLeaves = false; ///< Childless siblings may follow one another instead of filling a row.
};

struct Placed {
    Box box;
    bool titleAside = false; ///< A line enters where a centred title would be.
    bool stacked = false; ///< The node is in a stack of leaves, whose links come from its left or from above.
};

/// One for each node. The origin is the top-left corner, and centres lie on a 10-pixel grid.
using Placement = std::vector<Placed>;

Placement layOut(const Graph& graph, const Task& task = {});

} // namespace elbowroom::layered
