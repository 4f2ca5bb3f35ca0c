#pragma once

// Between the pixels of the public interface and the router's own coordinates.

#include "routing/geometry/polyline.h"

#include <elbowroom/routing.h>

#include <cmath>

namespace elbowroom::routing {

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
    std::vector<Point> points;
    points.reserve(line.size());
    for (const Vec point : line)
        points.push_back(toPoint(point));
    return points;
}

} // namespace elbowroom::routing
