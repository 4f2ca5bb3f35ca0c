#pragma once

// Which items of two versions of a page are the same ones, where their ids do not say.

#include "model/diagram.h"

#include <QHash>

namespace elbowroom {

/// A connector whose only arrowhead is at its start, with its ends and arrowheads exchanged. Any other
/// as it is. Its course is not turned.
Connector pointingForward(Connector connector);

/// For each of `after`, the index of the one of `before` that leads from and to the same shapes, or -1.
/// Several between one pair are matched by their labels, and then in order.
QList<qsizetype> matchedByEnds(const QList<Connector>& before, const QList<Connector>& after);

/// By its id in `before`, the id in `after` of each shape that seems only to have been renamed: of those
/// that went and those that came, it alone has that label, or those neighbours.
QHash<QString, QString> renamedShapes(const Page& before, const Page& after);

/// Gives shapes the ids that `renamed` has for them, wherever the page names them.
void renameShapes(Page& page, const QHash<QString, QString>& renamed);

} // namespace elbowroom
