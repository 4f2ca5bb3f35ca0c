#pragma once

#include "model/resolved_style.h"
#include "scene/connector_geometry.h"

#include <QPainterPath>

namespace elbowroom {

/// The route as it is stroked, with curves, rounded corners and jumps if the look has them. It runs from
/// `start` to `end`, which lie on the first and last segments and leave room for arrowheads, and leaves
/// out the trunks that others paint.
QPainterPath routePath(const ConnectorGeometry& layout, const ResolvedStyle& look, QPointF start,
                       QPointF end);

/// What is left of a path outside the gap. Clipping would do, but does not survive in every export.
QPainterPath withGap(const QPainterPath& path, const QRectF& gap);

} // namespace elbowroom
