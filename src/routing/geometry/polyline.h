#pragma once

#include "routing/geometry/geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace elbowroom::routing {

using Polyline = std::vector<Vec>;

/// Anything shorter has no direction worth the name, so no route has such a segment.
inline constexpr Coord shortestSegment = 3;

/// 1 on one side of the line from `a` to `b`, -1 on the other, 0 on it.
int sideOf(Vec a, Vec b, Vec point);

Coord manhattanLength(const Polyline& line);
Rect boundsOf(const Polyline& line);

/// Whether every segment is horizontal or vertical, and none is too short to have a direction.
bool isOrthogonal(const Polyline& line);

/// Drops repeated points, and points in line with their neighbours (also where the line doubles back).
Polyline simplified(const Polyline& line);

/// Whether a segment at any angle passes through the rectangle's interior. Exact.
bool enters(Vec from, Vec to, const Rect& rect);

/// The farthest point at which the ray from `origin` through `toward` meets the polygon's edge.
std::optional<Vec> lastCrossing(std::span<const Vec> polygon, Vec origin, Vec toward);

} // namespace elbowroom::routing
