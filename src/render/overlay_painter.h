#pragma once

#include "layout/connector_layout.h"

#include <QColor>
#include <QHash>

class QPainter;

namespace elbowroom {

/// The views into the router's work, in the order in which they are painted.
enum class Overlay { Zones, Explored, Raw, Straightened };

QColor overlayColour(Overlay overlay);
/// A sample of the overlay, for a legend or an icon.
void paintOverlaySwatch(QPainter& painter, Overlay overlay, const QRectF& box);

// These take the page's coordinates and skip what lies outside `visible`. Lines and dots keep their
// size on screen at any zoom, reaching at most `overlayReach` screen pixels beyond their points.
inline constexpr double overlayReach = 4;

void paintZones(QPainter& painter, const QList<QRectF>& zones, const QRectF& visible);
/// Nodes fade from the first expanded to the last.
void paintExplored(QPainter& painter, const QList<QPointF>& nodes, const QRectF& visible);
/// `overlay` is Raw or Straightened.
void paintStages(QPainter& painter, Overlay overlay, const QHash<QString, RouteStages>& stages,
                 const QRectF& visible);

} // namespace elbowroom
