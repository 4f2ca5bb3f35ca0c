#pragma once

#include "routing/geometry/geometry.h"

#include <elbowroom/routing.h>

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace elbowroom::routing {

using Polyline = std::vector<Vec>;

/// No route has a shorter segment, because its direction could not be seen.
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

// Conversions between the pixels of the public interface and the router's own coordinates.

inline double bounded(double value, double least, double most) {
    return std::clamp(std::isnan(value) ? 0 : value, least, most);
}

inline Coord toCoord(double pixels, double least = -coordinateLimit, double most = coordinateLimit) {
    return std::llround(bounded(pixels, least, most) * pixel);
}

inline Vec toVec(Point point) {
    return {toCoord(point.x), toCoord(point.y)};
}

inline Polyline toPolyline(const std::vector<Point>& points) {
    Polyline line(points.size());
    std::ranges::transform(points, line.begin(), toVec);
    return line;
}

constexpr Heading toHeading(Flow flow) {
    constexpr std::array headings{Heading::South, Heading::East, Heading::North, Heading::West};
    return headings[static_cast<std::size_t>(flow)];
}

/// The direction that points out of the side.
constexpr Heading toHeading(Side side) {
    return std::array{Heading::West, Heading::East, Heading::North,
                      Heading::South}[static_cast<std::size_t>(side)];
}

constexpr std::optional<Heading> toHeading(std::optional<Flow> flow) {
    return flow ? std::optional(toHeading(*flow)) : std::nullopt;
}

constexpr double toPixels(Coord length) {
    return static_cast<double>(length) / pixel;
}

constexpr Point toPoint(Vec point) {
    return {toPixels(point.x), toPixels(point.y)};
}

inline std::vector<Point> toPoints(const Polyline& line) {
    std::vector<Point> points(line.size());
    std::ranges::transform(line, points.begin(), toPoint);
    return points;
}

} // namespace elbowroom::routing
