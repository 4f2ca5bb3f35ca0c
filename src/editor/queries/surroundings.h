#pragma once

#include "editor/document.h"

namespace elbowroom {

/// The box itself if it is free, or else the same box a little way off.
QRectF freeBoxNear(const Document& document, const QRectF& wanted);

/// The shape that an arrow key leads to from `shape`. Those connected to it come first.
std::optional<QString> neighbourOf(const Document& document, const QString& shape, Side side);

} // namespace elbowroom
