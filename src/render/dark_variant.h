#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The page for a dark background: each colour keeps its hue, and light and dark change places. Images stay
/// as they are, and so does a page that is dark already.
Page darkVariant(Page page);

} // namespace elbowroom
