#pragma once

#include "layout/chart.h"

namespace elbowroom::layered {

/// A graph cut into blocks that are laid out on their own, innermost first. A block is the page, a
/// container with a flow of its own, or one whose border no link crosses; in the block around it, it is
/// one leaf. Any other container is a cluster.
class Blocks {
public:
    /// A part of a block that no link or cluster joins to the rest.
    struct Piece {
        Chart chart;
        std::vector<int> nodes; ///< For each part of the chart; `none` for its root.
    };

    explicit Blocks(const Graph& graph);

    /// These take a node, or `none` for the page.
    [[nodiscard]] bool isBlock(int node) const { return node == none || blocks_[node]; }
    [[nodiscard]] Flow flowIn(int node) const { return node == none ? graph_.flow : flows_[node]; }
    [[nodiscard]] int blockAround(int node) const;

    /// Makes a block that has been laid out a cluster after all, if its own flow has put a member in the way
    /// of a link that crosses its border. Lines would have to snake round that member.
    void dissolveIfObstructed(int block, const Placement& placed);

    /// `placed` holds the blocks inside this one, and what is in each from that block's corner.
    [[nodiscard]] std::vector<Piece> piecesOf(int block, const Placement& placed);

private:
    /// A link, as seen by a container that holds one of its ends.
    struct Crossing {
        int end;
        bool arrives;
        int within; ///< The innermost container round both ends, whose flow the link follows.
    };

    [[nodiscard]] int parentOf(int node) const { return graph_.nodes[node].parent; }

    void findBlocks();
    void addPart(int node, int parent, Flow flow, const Placement& placed, Piece& piece);
    void addEdge(std::size_t index, int block, const Placement& placed, Chart& chart) const;
    int leaderOf(int node);

    const Graph& graph_;
    std::vector<Flow> flows_;
    std::vector<bool> blocks_;
    std::vector<std::vector<Crossing>> crossings_; ///< By the container whose border is crossed.
    std::vector<std::vector<int>> members_; ///< Indexed by node + 1, like `links_`, so the page comes first.
    std::vector<std::vector<std::size_t>> links_;
    std::vector<int> leaders_; ///< A union-find forest of each block's members.
    std::vector<int> parts_;   ///< The place of each node in its chart.
};

} // namespace elbowroom::layered
