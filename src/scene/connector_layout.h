#pragma once

#include <QList>
#include <QPolygonF>
#include <QRectF>

#include <elbowroom/routing.h>

#include <array>

namespace elbowroom {

/// A place where a connector hops over another.
struct Jump {
    qsizetype segment = 0; ///< Lies between this point of the route and the next.
    double distance = 0;   ///< From the segment's start.
    bool operator==(const Jump&) const = default;
};

/// Everything that is computed about how one connector is drawn.
struct ConnectorLayout {
    routing::Status status = routing::Status::Ok;
    QPolygonF points;     ///< From outline to outline; at least two.
    QList<QRectF> labels; ///< One box for each of the connector's labels; empty for one with no text.
    QList<Jump> jumps;    ///< In order along the route; only if the connector's style asks for them.
    /// How much of its start, and of its end, is a trunk that another connector paints.
    std::array<double, 2> paintedByOthers{};
    bool operator==(const ConnectorLayout&) const = default;
};

/// A route on its way through the router's pipeline.
struct RouteStages {
    QPolygonF raw;
    QPolygonF straightened;
    qsizetype expanded = 0; ///< Nodes that the search expanded.

    [[nodiscard]] QRectF bounds() const { return QPolygonF(raw + straightened).boundingRect(); }
    bool operator==(const RouteStages&) const = default;
};

} // namespace elbowroom
