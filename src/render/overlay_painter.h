#pragma once

#include "scene/connector_layout.h"
#include "scene/search_playback.h"

#include <QColor>
#include <QHash>

class QPainter;

namespace elbowroom {

/// The views into the router's work, in the order in which they are painted.
enum class Overlay { Zones, Explored, Raw, Straightened };

QColor overlayColour(Overlay overlay);
/// A sample of the overlay, for a legend or an icon.
void paintOverlaySwatch(QPainter& painter, Overlay overlay, const QRectF& box);

/// What the size of an overlay's lines and dots is measured in.
enum class OverlayUnits { Screen, Page };
/// How far they reach beyond their points, in those units.
inline constexpr double overlayReach = 4;

// These take the page's coordinates.

void paintZones(QPainter& painter, const QList<QRectF>& zones, OverlayUnits units = OverlayUnits::Screen);
/// Nodes fade from the first expanded to the last. Those outside `visible` are skipped.
void paintExplored(QPainter& painter, const QList<QPointF>& nodes, const QRectF& visible,
                   OverlayUnits units = OverlayUnits::Screen);
/// `overlay` is Raw or Straightened.
void paintStages(QPainter& painter, Overlay overlay, const QHash<QString, RouteStages>& stages,
                 OverlayUnits units = OverlayUnits::Screen);

/// What a frame of a search is drawn with.
enum class SearchMark { Open, Closed, Current, BestPath, Window, Before, After, Place };

/// A sample of the mark, for a key.
void paintSearchMark(QPainter& painter, SearchMark mark, const QRectF& box);

/// Takes the page's coordinates, and skips the nodes outside `visible`. Marks keep their size on screen.
void paintMoment(QPainter& painter, const SearchPlayback::Moment& moment, const QRectF& visible);

} // namespace elbowroom
