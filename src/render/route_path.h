#pragma once

#include "layout/connector_layout.h"
#include "model/look.h"

#include <QPainterPath>

namespace elbowroom {

/// The route as it is stroked, with rounded corners and jumps if the look has them. It runs from
/// `start` to `end`, which lie on the first and last segments and leave room for arrowheads.
QPainterPath routePath(const ConnectorLayout& layout, const Look& look, QPointF start, QPointF end);

} // namespace elbowroom
