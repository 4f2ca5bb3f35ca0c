#include "model/precision.h"

#include <elbowroom/routing.h>

#include <algorithm>
#include <cmath>

namespace elbowroom {

double storable(double value) {
    const double bounded = std::clamp(value, -routing::coordinateLimit, routing::coordinateLimit);
    return std::round(bounded * 100) / 100 + 0.0; // Adding zero turns -0 into 0.
}

QPointF storable(QPointF point) {
    return {storable(point.x()), storable(point.y())};
}

QRectF storable(const QRectF& box) {
    return {storable(box.x()), storable(box.y()), storable(box.width()), storable(box.height())};
}

double storableAngle(double degrees) {
    const double angle = std::isfinite(degrees) ? storable(std::remainder(degrees, 360)) : 0;
    return angle == -180 ? 180 : angle;
}

} // namespace elbowroom
