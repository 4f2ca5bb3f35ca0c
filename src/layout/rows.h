#pragma once

#include "layout/chart.h"

#include <array>

namespace elbowroom::layered {

enum class Way { Up, Down };
inline constexpr std::array bothWays{Way::Up, Way::Down};

constexpr Way opposite(Way way) {
    return way == Way::Up ? Way::Down : Way::Up;
}

/// A ranked chart as rows of items, in which every edge is cut into segments from one row to the next.
struct Rows {
    /// A dummy node stands where an edge passes through a row.
    enum class Role { Leaf, Dummy, LeftBorder, RightBorder };

    struct Item {
        Role role = Role::Leaf;
        int part = none;    ///< The leaf itself, or the cluster whose border it is.
        int cluster = none; ///< The innermost cluster that holds the item, or whose border it is.
        int rank = 0;
        Size size = {};
        int place = 0;            ///< The index in its row.
        int written = 0;          ///< Rises along each row in the written order.
        std::vector<int> up = {}; ///< The segments to the row above.
        std::vector<int> down = {};
        double x = 0;
        bool opensLeft = false; ///< A level edge to another lane leaves that way, or arrives.
        bool opensRight = false;
        int beside = none;    ///< The leaf that this retry or note stands next to, on either side.
        double besideGap = 0; ///< The room that the label of that edge needs.
        /// The room that passing lines, and what lies to the right, leave for the label of a short loop at
        /// the item's side.
        double clearance = 0;

        [[nodiscard]] bool isBorder() const { return role == Role::LeftBorder || role == Role::RightBorder; }
    };

    struct Segment {
        int upper = 0;
        int lower = 0;
        double upperPort = 0;
        double lowerPort = 0;
        int edges = 1;   ///< How many edges share the segment. It is 0 along a cluster's border.
        Size label = {}; ///< The room that labels need between the two rows.
        bool loopsBack = false;
        int weight = 0;        ///< How much it counts in ordering the rows.
        bool isGuided = false; ///< It belongs to one guided edge.
        bool straight = false;
        int track = 0;     ///< If it is guided and jogs: its place in the channel, from the top.
        double offset = 0; ///< How far right of `upper` it would best reach `lower`.
    };

    /// The way of a guided edge.
    struct Path {
        std::size_t edge = 0;
        std::vector<int> segments = {};
        int label = none; ///< The dummy node that has room for its label.
    };

    /// Where guided routes may turn in a row and in the room below it.
    struct Channel {
        int tracks = 0; ///< Those of guided segments.
        double firstTrack = 0;
        double middleOfRow = 0;
    };

    explicit Rows(const Chart& chart);

    void renumber(int rank);
    [[nodiscard]] const std::vector<int>& segmentsOf(int item, Way way) const {
        return way == Way::Up ? items[item].up : items[item].down;
    }
    [[nodiscard]] bool holdsLeaves(int rank) const {
        return std::ranges::any_of(rows[rank], [&](int item) { return items[item].role == Role::Leaf; });
    }
    /// From left to right.
    [[nodiscard]] std::vector<int> guidedSegmentsOf(int item, Way way) const;
    /// The item that a segment reaches when it is followed that way.
    [[nodiscard]] int farEnd(int segment, Way way) const {
        return way == Way::Up ? segments[segment].upper : segments[segment].lower;
    }
    [[nodiscard]] const Item& farItem(int segment, Way way) const { return items[farEnd(segment, way)]; }
    [[nodiscard]] double farPort(int segment, Way way) const {
        return way == Way::Up ? segments[segment].upperPort : segments[segment].lowerPort;
    }
    /// Where the segment ends across the flow, once the items have their places.
    [[nodiscard]] double farX(int segment, Way way) const {
        return farItem(segment, way).x + farPort(segment, way);
    }
    /// The port at which the segment starts when it is followed that way.
    double& ownPort(int segment, Way way) {
        return way == Way::Up ? segments[segment].lowerPort : segments[segment].upperPort;
    }

    std::vector<Item> items; ///< The first stand for the chart's parts; those of clusters are in no row.
    std::vector<Segment> segments;
    std::vector<std::vector<int>> rows;
    std::vector<Channel> channels;
    std::vector<Path> paths;
};

/// What the items take across the flow, once they have their places.
Span spanOfRows(const Rows& rows);

} // namespace elbowroom::layered
