#pragma once

#include "model/diagram.h"

#include <QSizeF>

namespace elbowroom {

/// The kind's border as a closed polygon, measured from the top-left corner of a box of that size.
/// It lies within 0.1 px of the true curve for any shape up to 100,000 px across.
QList<QPointF> outline(Kind kind, QSizeF size);

/// Whether the outline is simply the box.
bool isRectangular(Kind kind);

/// The size of whatever sets the kind apart from a box: the radius of a rounded corner, the slant
/// of a parallelogram or hexagon, the height of a wave, half the height of a cylinder's lid, the
/// fold of a note, the inset of a subroutine's bars. Zero for the other kinds.
double featureSize(Kind kind, QSizeF size);

bool outlineContains(const Shape& shape, QPointF point);

/// Where an end pinned `at` a share of `side` meets the outline.
QPointF portPosition(const Shape& shape, Side side, double at);

/// A container's title band; empty if it has none.
QRectF titleBandArea(const Shape& shape);
/// The box without its title band.
QRectF bodyArea(const Shape& shape);

/// The rectangle within the outline that a label inside the shape may use: for a container with a
/// title band, the band.
QRectF labelArea(const Shape& shape);

} // namespace elbowroom
