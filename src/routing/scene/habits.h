#pragma once

// The sides by which people leave and enter shapes, as costs that obstacles and crossings can outweigh.

#include "routing/scene/request.h"

namespace elbowroom::routing {

/// What it costs the connector's first (0) or second end to use that face of its shape.
Cost habitCost(const Request& request, int end, Heading face, const Rules& rules);

/// The same for both ends of an orthogonal path.
Cost habitCost(const Request& request, const Polyline& path, const Rules& rules);

/// Whether people join the two shapes straight, going `heading`, wherever the way is clear.
bool favoursStraight(const Request& request, Heading heading);

} // namespace elbowroom::routing
