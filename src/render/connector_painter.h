#pragma once

#include "render/paint_style.h"
#include "scene/connector_geometry.h"

class QPainter;

namespace elbowroom {

// Everything here is in the page's coordinates. Paint all shapes, then all lines, then all labels,
// so that no line runs over a label.

/// The line with its corners, jumps, arrowheads and gaps for labels. A blocked route is drawn as a warning.
void paintConnectorLine(QPainter& painter, const Connector& connector, const ConnectorGeometry& layout,
                        Detail detail = Detail::Full);
void paintConnectorLabels(QPainter& painter, const Connector& connector, const ConnectorGeometry& layout,
                          Detail detail = Detail::Full);

/// Hold all that paintConnectorLine() and paintConnectorLabels() draw.
QRectF lineBounds(const Connector& connector, const ConnectorGeometry& layout);
QRectF labelBounds(const ConnectorGeometry& layout);
/// The same in several boxes, which leave out the inside of an L.
QList<QRectF> paintedParts(const Connector& connector, const ConnectorGeometry& layout);

} // namespace elbowroom
