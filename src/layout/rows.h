#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// A ranked chart as rows of items, in which every edge is cut into hops from one row to the next.
struct Rows {
    enum class Role {
        Leaf,
        Line, ///< Where an edge passes through a row.
        LeftBorder,
        RightBorder,
    };

    struct Item {
        Role role = Role::Leaf;
        int part = none;    ///< The leaf itself, or the cluster whose border it is.
        int cluster = none; ///< The innermost that it is in, or is the border of.
        int rank = 0;
        Size size = {};
        int place = 0;            ///< In its row.
        int written = 0;          ///< Rises along each row in the written order.
        std::vector<int> up = {}; ///< Hops.
        std::vector<int> down = {};
        double x = 0;
        bool opensLeft = false; ///< A level edge to another lane leaves that way, or arrives.
        bool opensRight = false;
        int beside = none;    ///< The decision that a level edge comes from, on either side.
        double besideGap = 0; ///< What that edge's label needs.

        [[nodiscard]] bool isBorder() const { return role == Role::LeftBorder || role == Role::RightBorder; }
    };

    struct Hop {
        int upper = 0;
        int lower = 0;
        double upperPort = 0;
        double lowerPort = 0;
        int edges = 1;   ///< That share it. None along a border.
        Size label = {}; ///< To be given room between the two rows.
        bool loopsBack = false;
        bool straight = false;
        double offset = 0; ///< How far right of `upper` it would best reach `lower`.
    };

    explicit Rows(const Chart& chart);

    void renumber(int rank);

    std::vector<Item> items; ///< The first stand for the chart's parts; those of clusters are in no row.
    std::vector<Hop> hops;
    std::vector<std::vector<int>> rows;
};

} // namespace elbowroom::layered
