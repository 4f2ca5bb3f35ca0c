#pragma once

#include "render/paint_style.h"

class QPainter;

namespace elbowroom {

// Everything here is in the page's coordinates.

/// The body, then the label. To hide a label while it is edited, paint only the body.
void paintShape(QPainter& painter, const Shape& shape, Detail detail = Detail::Full);
void paintShapeBody(QPainter& painter, const Shape& shape, Detail detail = Detail::Full);

/// Holds all that paintShape() draws: the stroke, and a label that lies outside the box.
QRectF paintedBounds(const Shape& shape);

} // namespace elbowroom
