#pragma once

#include "base/box_index.h"
#include "model/diagram.h"

#include <QList>
#include <QPolygonF>
#include <QRectF>

#include <elbowroom/routing.h>

#include <array>
#include <set>

namespace elbowroom {

/// A place where a connector hops over another.
struct Jump {
    qsizetype segment = 0; ///< Lies between this point of the route and the next.
    double distance = 0;   ///< From the segment's start.
    bool operator==(const Jump&) const = default;
};

/// Everything that is computed about how one connector is drawn.
struct ConnectorGeometry {
    routing::Status status = routing::Status::Ok;
    QPolygonF points;     ///< From outline to outline; at least two.
    QList<QRectF> labels; ///< One box for each of the connector's labels; empty for one with no text.
    QList<Jump> jumps;    ///< In order along the route; only if the connector's style asks for them.
    /// How much of its start, and of its end, is a trunk that another connector paints.
    std::array<double, 2> paintedByOthers{};
    /// For each end, the indexes of the corners at which a trunk from that end parts. They are drawn as
    /// curves.
    std::array<QList<qsizetype>, 2> junctions;
    bool concealed = false; ///< It is not painted, while the player has yet to get to it.
    bool operator==(const ConnectorGeometry&) const = default;
};

/// A route on its way through the router's pipeline.
struct RouteStages {
    QPolygonF raw;
    QPolygonF straightened;
    qsizetype expanded = 0; ///< Nodes that the search expanded.
    double cell = 0;        ///< The size of the cells that `raw` runs through, for the grid search.

    [[nodiscard]] QRectF bounds() const {
        return grownBy(QPolygonF(raw + straightened).boundingRect(), cell / 2);
    }
    bool operator==(const RouteStages&) const = default;
};

struct LabelRequest {
    QSizeF size;                     ///< Empty if the label has no text.
    std::optional<RoutePlace> place; ///< If placed by hand.
    std::optional<double> distance;  ///< As in Label.
    QPointF shift;                   ///< From that place to its centre.
};

/// A routed connector, as label placing, trunks and line jumps see it.
struct RoutedConnector {
    QString id;
    std::optional<QString> source; ///< The shape that it starts at.
    QList<LabelRequest> labels;
    bool jumps = false;
    std::optional<std::uint32_t> trunkGroup; ///< Unset if it paints all of itself in any case.
    std::array<double, 2> shared{};          ///< How much of its start, and of its end, is a trunk.
    std::array<double, 2> heads{};           ///< The lengths of the arrowheads at its start and its end.
    ConnectorGeometry layout;

    [[nodiscard]] qsizetype segmentCount() const { return layout.points.size() - 1; }
    [[nodiscard]] QLineF segment(qsizetype index) const {
        return {layout.points[index], layout.points[index + 1]};
    }
};

/// One segment or one label of a route.
struct RoutePart {
    RoutedConnector* route = nullptr;
    qsizetype index = 0;
    bool operator==(const RoutePart&) const = default;
};

/// Ordering by id keeps every result independent of the order of edits.
struct RoutesById {
    bool operator()(const RoutedConnector* a, const RoutedConnector* b) const { return a->id < b->id; }
};
using RouteSet = std::set<RoutedConnector*, RoutesById>;

/// Every segment of every route.
using LineIndex = BoxIndex<RoutePart>;

} // namespace elbowroom
