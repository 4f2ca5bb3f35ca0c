#pragma once

#include "routing/search/recorder.h"

#include <array>
#include <functional>

namespace elbowroom::routing {

/// Whether a route may run from one point straight to another.
using Passage = std::function<bool(Vec, Vec)>;

/// Takes needless bends and length out of an orthogonal path, using only segments that `isClear`
/// allows. The ends stay, and so does the direction in which the path leaves each `pinned` one.
Polyline straightened(const Polyline& path, const Passage& isClear, std::array<bool, 2> pinned = {true, true},
                      Recorder* recorder = nullptr);

/// Floyd smoothing of a path at any angle: drops points in line with their neighbours, then every
/// point between two that can see each other. The ends stay.
Polyline smoothed(const Polyline& path, const Passage& canSee, Recorder* recorder = nullptr);

/// The obstacles' corners within an area.
using CornersIn = std::function<Polyline(const Rect&)>;

/// Pulls a smoothed path tight, as one would a string, until it bends only at obstacles' corners.
Polyline tautened(Polyline path, const CornersIn& cornersIn, const Passage& canSee);

} // namespace elbowroom::routing
