#include "model/quantize.h"

#include <elbowroom/routing.h>

#include <algorithm>
#include <cmath>

namespace elbowroom {

double quantized(double value) {
    const double bounded = std::clamp(value, -routing::coordinateLimit, routing::coordinateLimit);
    return std::round(bounded * 100) / 100 + 0.0; // Adding zero turns -0 into 0.
}

QPointF quantized(QPointF point) {
    return {quantized(point.x()), quantized(point.y())};
}

QRectF quantized(const QRectF& box) {
    return {quantized(box.x()), quantized(box.y()), quantized(box.width()), quantized(box.height())};
}

double quantizedAngle(double degrees) {
    const double angle = std::isfinite(degrees) ? quantized(std::remainder(degrees, 360)) : 0;
    return angle == -180 ? 180 : angle;
}

} // namespace elbowroom
