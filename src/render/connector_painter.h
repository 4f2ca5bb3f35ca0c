#pragma once

#include "render/paint_style.h"
#include "scene/connector_layout.h"

class QPainter;

namespace elbowroom {

// Everything here is in the page's coordinates. Paint all shapes, then all lines, then all labels,
// so that no line runs over a label.

/// The line with its corners, jumps, arrowheads and gaps for labels. A blocked route is drawn as a warning.
void paintConnectorLine(QPainter& painter, const Connector& connector, const ConnectorLayout& layout,
                        Detail detail = Detail::Full);
void paintConnectorLabels(QPainter& painter, const Connector& connector, const ConnectorLayout& layout,
                          Detail detail = Detail::Full);

/// Hold all that paintConnectorLine() and paintConnectorLabels() draw.
QRectF lineBounds(const Connector& connector, const ConnectorLayout& layout);
QRectF labelBounds(const ConnectorLayout& layout);
/// The same in several boxes, which leave out the inside of an L.
QList<QRectF> paintedParts(const Connector& connector, const ConnectorLayout& layout);

} // namespace elbowroom
