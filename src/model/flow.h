#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The way that most of the page's connectors run. Unset if none runs any way.
std::optional<Flow> prevailingFlow(const Page& page);

} // namespace elbowroom
