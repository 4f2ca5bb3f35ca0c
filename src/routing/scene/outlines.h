#pragma once

// Where routes meet the real outlines of their shapes.

#include "routing/scene/surroundings.h"

namespace elbowroom::routing {

/// Carries the ends of an orthogonal path on from the shapes' boxes to their outlines.
Polyline reachingOutlines(Polyline path, const Surroundings& around);

/// What a line at any angle aims for: the end's fixed place, or the centre of a free end's shape.
Vec anchorOf(const Terminal& terminal, const World& world);

/// Where a line from the end's anchor toward `toward` leaves the shape.
Vec exitToward(const Terminal& terminal, Vec toward, const World& world);

/// Cuts a line that runs from anchor to anchor back to the outlines.
Polyline cutAtOutlines(Polyline line, const Surroundings& around);

/// Moves a line that ends on the outlines by the request's shift, to lie beside its siblings. Its bends
/// only ever move outward, away from the corners that they go round.
Polyline shiftedAside(Polyline line, const Surroundings& around);

} // namespace elbowroom::routing
