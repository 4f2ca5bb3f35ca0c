#pragma once

#include "formats/drawio/cell_style.h"

#include <QLineF>
#include <QRectF>

namespace elbowroom::drawio {

/// The segments that draw.io draws for an orthogonal edge, level and upright in turn. `from` and `to`
/// are the boxes of its ends, with no size for an end that is pinned or loose. Empty where the
/// waypoints do not settle the matter and draw.io's own router would choose.
QList<QLineF> drawnSegments(const CellStyle& style, const QList<QPointF>& waypoints, const QRectF& from,
                            const QRectF& to);

inline bool isLevel(const QLineF& segment) {
    return std::abs(segment.dx()) > std::abs(segment.dy());
}

} // namespace elbowroom::drawio
