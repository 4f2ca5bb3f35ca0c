#pragma once

#include <QPointF>
#include <QRectF>

#include <cmath>

namespace elbowroom {

/// Rounds to the two decimals that a file keeps and clamps to the coordinate limit. Whatever enters
/// a diagram goes through this, so that a saved and reopened diagram equals the one in memory.
double quantized(double value);
QPointF quantized(QPointF point);
QRectF quantized(const QRectF& box);

/// Degrees, from over -180 to 180.
double quantizedAngle(double degrees);

/// A share of a length, to four decimals, which is finer than a pixel on any likely route or shape.
inline double quantizedShare(double share) {
    return std::round(share * 1e4) / 1e4;
}

} // namespace elbowroom
