#pragma once

// Distances between lines, outlines and texts, for deciding what touches what.

#include "model/diagram.h"

#include <QPolygonF>

namespace elbowroom {

double distanceBetween(QPointF point, const QPolygonF& line);
/// Zero if they meet.
double distanceBetween(const QRectF& box, const QPolygonF& line);
double distanceBetween(const QRectF& one, const QRectF& other);

/// The shape's outline on the page, ending where it starts.
QPolygonF closedOutline(const Shape& shape);

/// The side of the shape that a point at it lies on.
Side sideNearest(const Shape& shape, QPointF point);

/// Whether a line goes more than `depth` into a closed outline. A negative depth keeps it that far away.
bool runsThrough(const QPolygonF& line, const QPolygonF& outline, double depth);

/// Whether only the shape's label is drawn.
bool isBareText(const Shape& shape);

/// Where in its box the letters of a bare text lie, estimated without fonts.
QRectF inkOfText(const Shape& text);

} // namespace elbowroom
