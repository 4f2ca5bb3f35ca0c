#pragma once

#include <QPointF>
#include <QRectF>

namespace elbowroom {

/// Rounds to the two decimals that a file keeps and clamps to the coordinate limit. Whatever enters
/// a diagram goes through this, so that a saved and reopened diagram equals the one in memory.
double quantized(double value);
QPointF quantized(QPointF point);
QRectF quantized(const QRectF& box);

/// Degrees, from over -180 to 180.
double quantizedAngle(double degrees);

} // namespace elbowroom
