#pragma once

#include "routing/geometry/polyline.h"

#include <functional>

namespace elbowroom::routing {

/// Whether a route may run from one point straight to another.
using Passage = std::function<bool(Vec, Vec)>;

/// Takes needless bends and length out of an orthogonal path, using only segments that `isClear`
/// allows. The ends stay, and so do the directions in which the path leaves them.
Polyline straightened(const Polyline& path, const Passage& isClear);

/// Floyd smoothing of a path at any angle: drops points in line with their neighbours, then every
/// point between two that can see each other. The ends stay.
Polyline smoothed(const Polyline& path, const Passage& canSee);

} // namespace elbowroom::routing
