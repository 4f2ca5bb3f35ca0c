#pragma once

#include "base/axis.h"
#include "base/polyline.h"

#include <QLineF>
#include <QPolygonF>

namespace elbowroom {

inline QRectF squareAround(QPointF centre, double reach) {
    return grownBy(QRectF(centre, centre), reach);
}

/// Whether the route runs through the inside of the box.
bool runsThrough(const QPolygonF& route, const QRectF& box);

} // namespace elbowroom
