#pragma once

#include "layout/layered.h"

#include <cmath>

namespace elbowroom::layered {

inline constexpr double grid = 10;

inline double upToGrid(double length, double step = grid) {
    return step * std::ceil(length / step - 1e-6);
}

/// One connected problem, turned so that it flows downward. The stages fill in ranks, then boxes.
struct Chart {
    static constexpr int root = 0; ///< The cluster round all the rest.

    /// A leaf, or a cluster of other parts. A cluster comes before its members.
    struct Part : Node {
        std::vector<int> members;
        bool titleAtBottom = false;
        double loopRoom = 0; ///< On either side, for links to itself.
        int firstRank = 0;
        int lastRank = 0;
        bool holdsLanes = false; ///< Is a lane, or has one inside.
        Placed placed;

        [[nodiscard]] bool isCluster() const { return lane || !members.empty(); }
    };

    struct Edge : Link {
        double fromPort = 0; ///< Right of the leaf's middle, where the real end is a shape inside it.
        double toPort = 0;
        bool loopsBack = false; ///< Was turned round, so `from` is the real target.
    };

    std::vector<Part> parts;
    std::vector<Edge> edges;
    bool trunks = false;
    double rowGap = 0;
    int variant = 0;

    [[nodiscard]] int size() const { return static_cast<int>(parts.size()); }
    [[nodiscard]] int rankOf(int leaf) const { return parts[leaf].firstRank; }

    /// The two ends' ancestors, or themselves, that have one parent.
    [[nodiscard]] std::pair<int, int> siblingsAbove(int one, int other) const {
        while (parts[one].parent != parts[other].parent) {
            int& deeper = parts[one].parent > parts[other].parent ? one : other;
            deeper = parts[deeper].parent;
        }
        return {one, other};
    }
};

/// Called between pieces of work, which it may end by throwing.
using Pulse = std::function<void()>;

} // namespace elbowroom::layered
