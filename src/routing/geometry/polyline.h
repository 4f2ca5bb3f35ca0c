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

/// The same, calling `tell(dropped, before, after)` with what is left on either side of each point dropped.
template <class Tell>
Polyline simplifiedTelling(const Polyline& line, const Tell& tell) {
    Polyline kept;
    kept.reserve(line.size());
    for (std::span<const Vec> rest = line; !rest.empty(); rest = rest.subspan(1)) {
        while (kept.size() >= 2 && sideOf(kept[kept.size() - 2], kept.back(), rest.front()) == 0) {
            const Vec dropped = kept.back();
            kept.pop_back();
            tell(dropped, kept, rest);
        }
        if (kept.empty() || kept.back() != rest.front())
            kept.push_back(rest.front());
    }
    return kept;
}

/// Whether a segment at any angle passes through the rectangle's interior. Exact.
bool enters(Vec from, Vec to, const Rect& rect);

/// The farthest point at which the ray from `origin` through `toward` meets the polygon's edge.
std::optional<Vec> lastCrossing(std::span<const Vec> polygon, Vec origin, Vec toward);

} // namespace elbowroom::routing
