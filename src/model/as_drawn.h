#pragma once

// People draw what looks right, without gluing or parenting it. This reads a page as a person would.

#include "model/diagram.h"

#include <QHash>
#include <QPolygonF>
#include <QSet>

namespace elbowroom {

/// The points of each connector's route, by its id.
using Routes = QHash<QString, QPolygonF>;

/// A page in which the structure that was only drawn is stored, and a record of what was inferred.
struct AsDrawn {
    /// Ends that touch are glued. A text beside a line is that line's label, and a text at the top of a frame
    /// is that frame's label. A shape is a member of the frame round it. A frame round steps is a container.
    Page page;
    QSet<QString> glued;              ///< Connectors with an end that only touched.
    QHash<QString, QString> labels;   ///< The connector of each text that became a label.
    QHash<QString, QString> titles;   ///< The frame of each text that became a title.
    QHash<QString, QString> members;  ///< The parent of each shape that was only drawn in or at it.
    QHash<QString, QString> drawings; ///< The shape on which a line that joins nothing is drawn.
    QSet<QString> frames;             ///< Plain shapes that became containers.
    QStringList ambiguousConnectors;  ///< These have an end that touches several things, and stays loose.
    QStringList ambiguousShapes;      ///< Texts between several lines, and frames that cross each other.
};

/// Reads what is shown. A connector that `routes` lacks is taken to run as sketchedRoute() says.
AsDrawn readAsDrawn(const Page& page, const Routes& routes = {});

/// Whether the reading depends on routes, since the page has loose ends or free texts.
bool needsRoutesToRead(const Page& page);

/// A connector's route as far as the page itself tells: the kept one, or else straight from the middle or
/// port of one end through its waypoints to the other. A shape is null for an end that is on none.
QPolygonF sketchedRoute(const Connector& connector, const Shape* from, const Shape* to);

/// The page with each end on a connector moved to the shape that this connector leads to or comes from.
Page withEndsOnShapes(Page page);

/// Removes shapes that have no members and no connectors, and the groups that they leave empty.
void removeLoneShapes(Page& page, QSet<QString> ids);

} // namespace elbowroom
