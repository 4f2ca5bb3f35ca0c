#pragma once

#include "formats/drawio/cell_style.h"
#include "model/diagram.h"

#include <QTransform>

namespace elbowroom::drawio {

/// How a vertex's style flips and turns the places that edges are pinned to.
struct Turning {
    explicit Turning(const CellStyle& style);

    /// From shares of the shape, measured from its middle, to shares of its box as it is imported.
    [[nodiscard]] QTransform pinTransform(bool onPerimeter) const;

    double direction; ///< In degrees, before the flips.
    QPointF flip;     ///< -1 for a flipped axis, else 1.
    double rotation;  ///< In degrees, to the nearest quarter turn.
};

/// One end of an edge.
struct Terminal {
    const Shape* shape = nullptr;   ///< Null for a loose end.
    std::optional<Turning> turning; ///< Of the shape.
    QPointF point;                  ///< Of a loose end.

    [[nodiscard]] QRectF box() const { return shape ? shape->box : QRectF(point, point); }
};

/// Sets the connector's ends, route and via so that it runs as draw.io draws the edge.
/// `waypoints` are absolute.
void importCourse(const CellStyle& style, const Terminal& source, const Terminal& target,
                  const QList<QPointF>& waypoints, Connector& connector);

/// Keeps a place on a shape when the shape is exported in that style: sets the keys that start with
/// `prefix`, which is "exit" or "entry".
void exportPin(CellStyle& edgeStyle, const QString& prefix, const Shape& shape, const CellStyle& shapeStyle,
               QPointF place);

} // namespace elbowroom::drawio
