#pragma once

// Elbowroom's layout engine. Describe a graph, call draw(), and read the places, routes and label boxes.
//
// Units are pixels, and y grows downward. The result depends on the graph alone.

#include <elbowroom/routing.h>

#include <cstdint>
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
    /// Where the link ends at a row of a table: how far the row's middle is below the node's top.
    std::optional<double> fromRow = {};
    std::optional<double> toRow = {};
    /// Only links with the same number share a trunk. If unset, the link shares none.
    std::optional<std::uint32_t> trunkGroup = 0;
};

struct Spacing {
    double siblings = 40;   ///< Between shapes side by side.
    double ranks = 50;      ///< Between rows. It is a little more where the flow is horizontal.
    double rowLength = 820; ///< Shapes that no link holds in place wrap beyond this width.
    double arrowhead = 10;  ///< The length of the longest mark at the end of a link.
};

/// A README shows a picture 900 pixels wide, margins included.
inline constexpr Size readmeColumn{860, std::numeric_limits<double>::infinity()};

/// The order of the lists is the written order, which holds unless another crosses less.
struct Graph {
    Flow flow = Flow::Down;
    bool trunks = false; ///< Links that leave one node, or reach one, may run as one line.
    std::vector<Node> nodes;
    std::vector<Link> links;
    Spacing spacing = {};
    Size sheet = readmeColumn; ///< A drawing that has to shrink less to fit on it is preferred.
    bool folds = false;        ///< A long chart may be cut into lengths that lie side by side.
    /// Small charts are drawn in several ways. If this is set, the likeliest are routed before one is chosen.
    bool triesRoutes = true;
    bool stacksLeaves = false; ///< Childless siblings may follow one another instead of filling a row.
    /// Where several nodes are linked to several others, each link may get a way of its own past its label.
    bool guidesLinks = true;
};

struct DrawnLink {
    routing::Route route;
    Box label; ///< It is empty if the link has no label.
};

/// Each list is in the order of the graph's. The origin is the top-left corner of the nodes.
struct Drawing {
    std::vector<Box> nodes;
    std::vector<DrawnLink> links;
};

/// Places the nodes, routes the links and places their labels. Returns nothing if `progress` stopped it.
/// Throws std::invalid_argument if a parent or an end is no node, or a size is negative or not finite.
std::optional<Drawing> draw(const Graph& graph, const routing::Progress& progress = {});

} // namespace elbowroom::layered
