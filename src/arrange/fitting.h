#pragma once

#include "model/diagram.h"

#include <QMarginsF>

namespace elbowroom {

// These measure text, which needs a QGuiApplication.

/// Grows a shape to fit its label, wrapped at that many ems. A title band grows to hold its lines, and a
/// circle stays round.
void fitToLabel(Shape& shape, double lineLength = 16);

/// Whether the shape is a plain box or diamond round its label, rather than a picture or a marker.
bool sizeFollowsLabel(const Shape& shape);

/// The room that a container's title takes on one line, upright.
QSizeF titleTextSize(const Shape& container);

/// Between a container's border and its members, the title included.
QMarginsF paddingOf(const Shape& container);

} // namespace elbowroom
