#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Resizes a shape. If it is a lane, a phase or a pool, the others of the pool stretch or move along, so that
/// they stay edge to edge. Returns the shapes whose size changed.
QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box);

/// If the shape is a lane and others could lie on that side, inserts a lane like it there. Selects it,
/// and returns its id.
std::optional<QString> addLaneBeside(Document& document, const QString& shape, Side side);

/// The lane that another would join if it were dropped there, and the side of it.
std::optional<std::pair<QString, Side>> laneToJoin(const Document& document, const Shape& dropped);

/// Makes a lane that is in no set the one on that side of `beside`. The shorter of them are lengthened.
void joinLanes(Document& document, const QString& lane, const QString& beside, Side side);

/// For a phase, or some lanes of a pool, dragged by `offset`: gives them the place among the others that they
/// have reached. False if they are no such lanes, or have left the others, which have then closed up.
bool reorderLanes(Document& document, const QSet<QString>& shapes, QPointF offset);

/// Swaps a lane or a phase with the next one (`direction` 1) or the previous one (-1), if there is one.
void swapWithNeighbour(Document& document, const QString& shape, int direction);

/// If the shape is a lane among others, they close up as if it were gone.
void closeUpOverLane(Document& document, const QString& shape);

} // namespace elbowroom
