#pragma once

#include <QList>
#include <QPointF>
#include <QSizeF>

namespace elbowroom {

/// One problem for a layout engine: boxes, the clusters that they lie in, and links. It always flows
/// downward; any other direction is the same problem turned.
struct LayoutGraph {
    static constexpr int noCluster = -1;

    // In pixels.
    static constexpr double nodeGap = 60;
    static constexpr double rankGap = 60;
    static constexpr double clusterPadding = 24;

    struct Node {
        QSizeF size;
        int cluster = noCluster;
    };
    struct Cluster {
        double margin = 0; ///< Around its members.
        double leastWidth = 0;
        int parent = noCluster; ///< Comes earlier in the list.
    };
    struct Link {
        int from = 0;
        int to = 0;
        QSizeF label = {0, 0};
        int span = 1; ///< The fewest ranks to cross.
    };

    QList<Node> nodes;
    QList<Cluster> clusters;
    QList<Link> links;
};

/// An engine's answer: one for each node, from any origin.
using Centres = QList<QPointF>;

} // namespace elbowroom
