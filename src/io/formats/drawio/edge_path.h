#pragma once

// A draw.io file stores no routes, only what its edge styles make them from. This works them out as
// draw.io does.

#include "io/formats/drawio/cell_style.h"

#include <QList>
#include <QRectF>

namespace elbowroom::drawio {

/// The cell at one end of an edge. Edges meet the perimeter that its style names, which need not be the
/// outline that it draws.
struct Terminal {
    QRectF box; ///< Absolute, before rotation.
    CellStyle style;

    [[nodiscard]] double rotation() const;
    /// Of the rotated box.
    [[nodiscard]] QRectF bounds() const;
    /// Where an orthogonal edge aims.
    [[nodiscard]] QPointF routingCentre() const;

    /// Where the edge is pinned, if it is. `prefix` is "exit" or "entry".
    [[nodiscard]] std::optional<QPointF> pin(const CellStyle& edge, const QString& prefix) const;
    /// Sets the keys that make pin() give `point`.
    void setPin(CellStyle& edge, const QString& prefix, QPointF point) const;

    /// Where an edge that is not pinned and comes from `next` ends, `gap` short of the perimeter.
    [[nodiscard]] QPointF meet(QPointF next, bool orthogonal, double gap) const;
};

void removePin(CellStyle& edge, const QString& prefix);

/// One end of an edge. It has a terminal, a point or both.
struct EdgeEnd {
    std::optional<Terminal> terminal;
    std::optional<QPointF> point; ///< Where it is pinned, or lies loose.
    std::optional<Terminal> host; ///< The bounds of the edge that it lies on, in which it can be pinned.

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
QList<QPointF> withoutRedundantPoints(const QList<QPointF>& path, bool curved);

/// From end to end; at least two points. Of a curved edge, those between the ends are control points.
QList<QPointF> pathOf(const Edge& edge);

} // namespace elbowroom::drawio
