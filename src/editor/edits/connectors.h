#pragma once

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/workspace.h"

namespace elbowroom {

/// Not yet in the document. It looks like those beside it.
Connector newConnector(const Document& document, const End& from, const End& to);

/// The connector with some ends made loose where they are drawn: those on a shape for which `letsGo` holds,
/// and those on a connector for which `letsGoOfLine` does.
Connector loosened(const Workspace& workspace, const QString& connector,
                   const std::function<bool(const QString&)>& letsGo,
                   const std::function<bool(const QString&)>& letsGoOfLine = {});

/// Moves the connector's `via`, kept route and loose ends.
void translate(Connector& connector, QPointF offset);

/// The connector's `via` once the given segment of its orthogonal route has been put on the line `to`.
QList<Via> viaWithSegmentAt(const Connector& connector, const QPolygonF& route, qsizetype segment, double to);
/// The same for a route at any angle, which is `grabbed` at a point and pulled `to` another.
QList<Via> viaWithPointAt(const Connector& connector, const QPolygonF& route, QPointF grabbed, double grasp,
                          QPointF to);

void changeConnectors(Document& document, const QSet<QString>& connectors,
                      const std::function<void(Connector&)>& change);
/// Forgets the segments and labels that were placed by hand.
void resetRoute(Connector& connector);
/// Also frees the ends and makes it orthogonal.
void makeAutomatic(Connector& connector);
void reverse(Connector& connector);

} // namespace elbowroom
