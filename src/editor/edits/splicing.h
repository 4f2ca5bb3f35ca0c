#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// How near to a connector a shape has to be dropped, on the screen.
inline constexpr double spliceReachPixels = 16;

/// Moves the ends that lie on one connector to another: all of them, or those for whose point `at` holds.
void moveEndsOn(Document& document, const QString& from, const QString& to,
                const std::function<bool(QPointF)>& at = {});

/// Whether the shape is a step in a flow, rather than an annotation or a frame.
bool canSplice(const Shape& shape);

/// Puts a shape of the page into the middle of a connector, at the point of `route` nearest to it.
/// What follows moves along if there is no room. Each half keeps the segments placed on it by hand.
void spliceInto(Document& document, const QString& shape, const QString& connector, const QPolygonF& route);

/// The same for a new shape, which it selects. Returns its id.
QString spliceShape(Workspace& workspace, const Shape& shape, const QString& connector);

/// Splices in a new step: halfway along a straight connector, or else on its last stretch.
QString insertStep(Workspace& workspace, const QString& connector);

} // namespace elbowroom
