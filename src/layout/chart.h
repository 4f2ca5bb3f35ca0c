#pragma once

#include "layout/layered.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom::layered {

inline constexpr double grid = 10;

inline double upToGrid(double length, double step = grid) {
    return step * std::ceil(length / step - 1e-6);
}

/// Converts a size between the page's view and a chart's, in either direction.
inline Size turned(Size size, Flow flow) {
    return isHorizontal(flow) ? Size{size.height, size.width} : size;
}

inline Margins asDownward(Margins margins, Flow flow) {
    if (isHorizontal(flow))
        margins = {margins.top, margins.left, margins.bottom, margins.right};
    if (flow == Flow::Up || flow == Flow::Left)
        std::swap(margins.top, margins.bottom);
    return margins;
}

/// `depth` is that of the whole downward drawing.
inline Box fromDownward(Box box, Flow flow, double depth) {
    if (flow == Flow::Up || flow == Flow::Left)
        box.y = depth - box.y - box.height;
    return isHorizontal(flow) ? Box{box.y, box.x, box.height, box.width} : box;
}

inline routing::Point fromDownward(routing::Point point, Flow flow) {
    const Box box = fromDownward({point.x, point.y, 0, 0}, flow, 0);
    return {box.x, box.y};
}

/// The ancestors of two nodes, or the nodes themselves, that have one parent. Parents come first in `nodes`.
std::pair<int, int> siblingsAbove(const auto& nodes, int one, int other) {
    while (nodes[one].parent != nodes[other].parent) {
        int& deeper = nodes[one].parent > nodes[other].parent ? one : other;
        deeper = nodes[deeper].parent;
    }
    return {one, other};
}

/// An interval on one axis. The default one is empty.
struct Span {
    double left = std::numeric_limits<double>::infinity();
    double right = -std::numeric_limits<double>::infinity();

    [[nodiscard]] double length() const { return right - left; }
    [[nodiscard]] double middle() const { return (left + right) / 2; }
    [[nodiscard]] bool holds(double x) const { return left <= x && x <= right; }
    [[nodiscard]] Span clipped(Span to) const { return {std::max(left, to.left), std::min(right, to.right)}; }
    void include(Span other) { *this = {std::min(left, other.left), std::max(right, other.right)}; }
};

/// What happens where siblings lead to one another in a cycle, and some of them are clusters.
enum class Layering {
    Strict,        ///< They all follow one another, and some edges point backward.
    AmongClusters, ///< The same, except that leaves may stand beside a single cluster.
    Loose,         ///< They may all stand side by side.
};

enum class Alignment {
    Straight, ///< As many edges as possible are straight, the main path first.
    Centred,  ///< Every fork and join is centred on its branches.
    Compact,  ///< Also centred, and straight edges give way to a narrower drawing.
};

/// Which edges the layout routes itself.
enum class Guiding {
    None,
    Tangles,
    LongEdges, ///< Also the forks and joins that pass a row, where free routes may squeeze between leaves.
};

/// One connected problem, turned so that it flows downward. The stages fill in ranks, then boxes.
struct Chart {
    static constexpr int root = 0; ///< The cluster round all the rest.

    /// A leaf, or a cluster of other parts. A cluster comes before its members.
    struct Part : Node {
        std::vector<int> members;
        bool isBlock = false; ///< The leaf is a container that has been laid out already.
        bool titleAtBottom = false;
        std::optional<Link> loop; ///< Of its links to itself, the one with the widest label.
        int firstRank = 0;
        int lastRank = 0;
        bool holdsLanes = false; ///< Is a lane, or has one inside.
        Placed placed;

        [[nodiscard]] int titleRank() const { return titleAtBottom ? lastRank : firstRank; }
        /// How far lines through the title's row keep from the left border.
        [[nodiscard]] double titleRoom() const { return titleWidth + 25; }
        [[nodiscard]] bool isCluster() const { return lane || !members.empty(); }
    };

    struct Edge : Link {
        double fromPort = 0; ///< How far right of the leaf's middle the end is, if it is a row or a member.
        double toPort = 0;
        std::array<int, 2>
            givenEnds{};        ///< The source and the target before any moved to a leaf or was reversed.
        bool loopsBack = false; ///< The edge was reversed to break a cycle, so `from` is the real target.
        std::size_t link = 0;   ///< Its index in the graph.
        bool endsInBlock = false;
        bool isGuided = false; ///< The layout routes it, through its dummy nodes.
        std::vector<routing::Point> route = {};

        [[nodiscard]] std::array<int, 2> givenEndsDownward() const {
            return loopsBack ? std::array{givenEnds[1], givenEnds[0]} : givenEnds;
        }

        [[nodiscard]] bool isLabelled() const { return label.width > 0; }
    };

    std::vector<Part> parts;
    std::vector<Edge> edges = {};
    bool trunks = false;
    bool horizontal = false; ///< The flow on the page is to the left or the right.
    bool triesRoutes = false;
    bool mayGuide = false;
    Spacing spacing = {};
    Size sheet = {};
    Layering layering = Layering::Strict;
    Alignment alignment = Alignment::Straight;
    Guiding guiding = Guiding::None;
    double labelSlack = 0;    ///< Extra depth for each channel that holds a label.
    double worthOfGuides = 0; ///< In bends: how much easier the guided edges are to follow than trunks.
    int seed = 0;             ///< Above 0, close choices between ranks are settled at random.

    [[nodiscard]] int size() const { return static_cast<int>(parts.size()); }
    /// Whether there is time to draw it in several ways.
    [[nodiscard]] bool isSmall() const { return parts.size() + edges.size() <= 250; }
    [[nodiscard]] int rankOf(int leaf) const { return parts[leaf].firstRank; }
};

} // namespace elbowroom::layered
