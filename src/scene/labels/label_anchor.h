#pragma once

// Between a label that was placed by hand and its box.

#include "scene/connector_geometry.h"

namespace elbowroom {

LabelRequest labelRequestFor(const Connector& connector, const Label& label);

/// For a request that has a place.
QRectF placedLabelBox(const LabelRequest& request, const QPolygonF& route);

/// Places the label's centre there, or on the route if that is within `pull`. Near an end it will keep
/// its distance from that end, and elsewhere its share of the route.
void placeLabel(Connector& connector, qsizetype index, const QPolygonF& route, QPointF centre, double pull);

} // namespace elbowroom
