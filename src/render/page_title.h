#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// A page's title as a text shape, centred above `content`, for whatever draws the page. It is no item
/// of the page, so routes and layout know nothing of it. Nothing if the page has no title.
std::optional<Shape> titleShapeOf(const Page& page, const QRectF& content);

} // namespace elbowroom
