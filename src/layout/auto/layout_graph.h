#pragma once

#include "model/layout_hints.h"

#include <QPointF>
#include <QSizeF>

namespace elbowroom {

/// One problem for a layout engine: boxes, the clusters that they lie in, and links.
struct LayoutGraph {
    static constexpr int noCluster = -1;

    // In pixels.
    static constexpr double nodeGap = 40;
    static constexpr double rankGap = 56;
    static constexpr double clusterPadding = 24;

    struct Node {
        QSizeF size;
        int cluster = noCluster;
    };
    struct Cluster {
        QSizeF title;
        int parent = noCluster; ///< Comes earlier in the list.
    };
    struct Link {
        int from = 0;
        int to = 0;
        QSizeF label = {0, 0};
        int span = 1; ///< The fewest ranks to cross.
    };

    Flow flow = Flow::Down;
    QList<Node> nodes;
    QList<Cluster> clusters;
    QList<Link> links;
};

/// An engine's answer: one for each node, from any origin.
using Centres = QList<QPointF>;

inline bool isVertical(Flow flow) {
    return flow == Flow::Down || flow == Flow::Up;
}

} // namespace elbowroom
