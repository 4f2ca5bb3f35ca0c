#pragma once

#include "model/page_change.h"

namespace elbowroom {

/// Draws `next`, and what follows it, into the box that a removed shape has left before it. Changes
/// nothing if that would crowd anything.
PageChange closeGap(const Page& page, const QRectF& gap, const QString& next);

} // namespace elbowroom
