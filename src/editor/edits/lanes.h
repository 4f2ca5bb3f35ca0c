#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Resizes a shape. If it is a lane or a pool, the others of the pool stretch or move along, so that
/// they stay edge to edge. Returns the shapes whose size changed.
QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box);

/// If the shape is a lane and others could lie on that side, inserts a lane like it there. Selects it,
/// and returns its id.
std::optional<QString> addLaneBeside(Document& document, const QString& shape, Side side);

/// The lane that a new one would join if it were dropped there, and the side of it.
std::optional<std::pair<QString, Side>> laneToJoin(const Document& document, const Shape& dropped);

/// For a lane among others that is dragged by `offset`: gives it the place among them that it has
/// reached. False if it is no such lane, or has left them; they have then closed up.
bool reorderLane(Document& document, const QString& shape, QPointF offset);

/// If the shape is a lane among others, they close up as if it were gone.
void closeUpOverLane(Document& document, const QString& shape);

} // namespace elbowroom
