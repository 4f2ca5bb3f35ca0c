#pragma once

// A shape's geometry, all of which follows from its type's paths or its own. Unless it says otherwise,
// everything here is in the page's coordinates, with the shape turned, flipped and rotated.

#include "model/diagram.h"

#include <QPolygonF>
#include <QSizeF>

namespace elbowroom {

/// The upright rectangle round the rotated box. Sides and ports are those of this rectangle.
QRectF boundsOf(const Shape& shape);

/// Where the shape's rotation takes a point, and the reverse.
QPointF rotatedWith(const Shape& shape, QPointF point);
QPointF unrotatedFrom(const Shape& shape, QPointF point);

/// What is painted, from the bottom up: the body, its lines, and any symbols. Without the image, and
/// without a container's title band.
QList<Figure> figuresOf(const Shape& shape);

/// The border as a closed polygon, measured from the top-left corner of boundsOf().
QList<QPointF> outline(const Shape& shape);

/// Whether the outline is simply the box.
bool isRectangular(const Shape& shape);
bool isRectangular(Kind kind);
/// Whether the outline is the box, or the box with rounded corners.
bool isBoxLike(Kind kind);

/// The length of the type's Feature on this shape. Zero for a type without one.
double featureSize(const Shape& shape);
double featureSize(Kind kind, QSizeF size);
double cornerRadius(const Shape& shape);

bool outlineContains(const Shape& shape, QPointF point);

/// Where an end pinned `at` a share of `side` meets the outline.
QPointF portPosition(const Shape& shape, Side side, double at);

// The areas below ignore the shape's rotation.

/// The title band of a container or a table; empty if it has none.
QRectF titleBandArea(const Shape& shape);
/// The box without its title band.
QRectF bodyArea(const Shape& shape);

/// The place of the plus sign on a collapsed shape.
QRectF foldSignArea(const Shape& shape);

/// The rectangle within the outline that a label inside the shape may use: for a container with a
/// title band, the band.
QRectF labelArea(const Shape& shape);

/// The upright box round the points, once the shape's rotation has taken them along.
QRectF rotatedBounds(const Shape& shape, QPolygonF points);

} // namespace elbowroom
