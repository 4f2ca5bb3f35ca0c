#pragma once

#include "base/axis.h"
#include "base/polyline.h"

#include <QLineF>
#include <QPolygonF>

namespace elbowroom {

inline QRectF squareAround(QPointF centre, double reach) {
    return grownBy(QRectF(centre, centre), reach);
}

struct NearestSegment {
    qsizetype index = 0; ///< Of its first point.
    QLineF line;
    QPointF point;
    double distance = 0;
};

/// `points` holds at least two.
NearestSegment nearestSegment(const QPolygonF& points, QPointF to);

/// Whether the route runs through the inside of the box.
bool runsThrough(const QPolygonF& route, const QRectF& box);

} // namespace elbowroom
