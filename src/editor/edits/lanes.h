#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Resizes a shape. If it is a lane or a pool, the others of the pool stretch or move along, so that
/// they stay edge to edge. Returns the shapes whose size changed.
QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box);

} // namespace elbowroom
