#pragma once

#include "model/diagram.h"

#include <QMarginsF>

namespace elbowroom {

// These measure text, which needs a QGuiApplication.

/// Grows a shape to fit its label. A title band grows to hold its lines, and a circle stays round.
void fitToLabel(Shape& shape);

/// The room that a container's title takes on one line, upright.
QSizeF titleTextSize(const Shape& container);

/// Between a container's border and its members, the title included.
QMarginsF paddingOf(const Shape& container);

} // namespace elbowroom
