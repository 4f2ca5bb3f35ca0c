#pragma once

// A draw.io file stores no routes, only what its edge styles make them from. This works them out as
// draw.io does.

#include "io/formats/drawio/terminal.h"

#include <QList>

namespace elbowroom::drawio {

/// One end of an edge. It has a terminal, a point or both.
struct EdgeEnd {
    std::optional<Terminal> terminal;
    std::optional<QPointF> point; ///< Where it is pinned, or lies loose.

    /// Where a route may start: that point, else anywhere in the terminal.
    [[nodiscard]] QRectF freedom() const { return point ? QRectF(*point, *point) : terminal->box; }
    [[nodiscard]] QPointF aim() const { return point ? *point : terminal->routingCentre(); }
};

struct Edge {
    CellStyle style;
    EdgeEnd source;
    EdgeEnd target;
    QList<QPointF> waypoints; ///< Absolute.
    bool loop = false;        ///< Both ends are on one cell.
};

/// Whether the edge runs at right angles.
bool isOrthogonal(const CellStyle& style);

/// Without points that repeat and, unless they steer a curve, those that lie on the way.
QList<QPointF> withoutIdlePoints(const QList<QPointF>& path, bool curved);

/// From end to end; at least two points. Of a curved edge, those between the ends are control points.
QList<QPointF> pathOf(const Edge& edge);

} // namespace elbowroom::drawio
