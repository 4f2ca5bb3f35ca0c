#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The page for a dark background: each colour keeps its hue, and light and dark change places. Images stay
/// as they are, and so does a page that is dark already.
Page darkVariant(Page page);
Shape darkVariant(Shape shape);
Connector darkVariant(Connector connector);

/// The background of the page's dark variant.
Colour darkPaper(const Page& page);

} // namespace elbowroom
