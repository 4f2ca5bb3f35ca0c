#pragma once

#include "scene/connector_geometry.h"
#include "scene/search_playback.h"

#include <QColor>
#include <QHash>

class QPainter;

namespace elbowroom {

/// The views into the router's work. Paint Raw last, so that its dashes lie above the straightened path.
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
/// `overlay` is Raw or Straightened. The paths leave gaps at `labels`. A raw path on the grid shows its
/// cells.
void paintStages(QPainter& painter, Overlay overlay, const QHash<QString, RouteStages>& stages,
                 OverlayUnits units = OverlayUnits::Screen, const QList<QRectF>& labels = {});

/// What a frame of a search is drawn with.
enum class SearchMark { Open, Closed, Current, BestPath, Window, Before, Raw, Straightened, Final, Place };

/// Raw, Straightened or Final: the stage that a revision belongs to.
SearchMark stageOf(routing::Revision::Reason reason);

/// A sample of the mark, for a key.
void paintSearchMark(QPainter& painter, SearchMark mark, const QRectF& box);

/// Takes the page's coordinates, and skips the nodes outside `visible`. Marks keep their size on screen.
void paintMoment(QPainter& painter, const SearchPlayback::Moment& moment, const QRectF& visible);

} // namespace elbowroom
