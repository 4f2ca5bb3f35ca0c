#pragma once

// Plane geometry on the router's types, for the code that has to do without Qt.

#include <elbowroom/types.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace elbowroom::plane {

using routing::Box;
using routing::Point;

struct Line {
    Point from;
    Point to;
};

/// Part of a line, as distances from its start.
struct Stretch {
    double from = 0;
    double to = 0;
};

inline Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

inline Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

inline Point operator*(Point vector, double factor) {
    return {vector.x * factor, vector.y * factor};
}

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double lengthOf(const Line& line) {
    return std::sqrt(dot(line.to - line.from, line.to - line.from));
}

/// The unit vector along the line, or east if it has no length.
inline Point directionOf(const Line& line) {
    const double length = lengthOf(line);
    return length > 0 ? Point{(line.to.x - line.from.x) / length, (line.to.y - line.from.y) / length}
                      : Point{1, 0};
}

/// The direction turned a quarter clockwise, as seen on screen.
inline Point rightOf(Point direction) {
    return {-direction.y, direction.x};
}

inline Box boundsOf(const Line& line) {
    return {std::min(line.from.x, line.to.x), std::min(line.from.y, line.to.y),
            std::abs(line.to.x - line.from.x), std::abs(line.to.y - line.from.y)};
}

inline Point centreOf(const Box& box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

inline Box grownBy(const Box& box, double x, double y) {
    return {box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

inline bool touches(const Box& a, const Box& b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/// The part of the endless line that runs through the inside of the box.
inline std::optional<Stretch> stretchWithin(const Line& line, const Box& box) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    Stretch stretch{-endless, endless};
    const auto narrow = [&](double start, double pace, double low, double high) {
        if (std::abs(pace) < 1e-12)
            return low < start && start < high;
        const double atLow = (low - start) / pace;
        const double atHigh = (high - start) / pace;
        stretch.from = std::max(stretch.from, std::min(atLow, atHigh));
        stretch.to = std::min(stretch.to, std::max(atLow, atHigh));
        return stretch.from < stretch.to;
    };
    const Point direction = directionOf(line);
    if (narrow(line.from.x, direction.x, box.x, box.x + box.width) &&
        narrow(line.from.y, direction.y, box.y, box.y + box.height))
        return stretch;
    return std::nullopt;
}

/// Whether a route goes straight on at the point with that index, which is not one of its ends.
inline bool isInLine(const std::vector<Point>& route, std::size_t index) {
    return directionOf({route[index - 1], route[index]}) == directionOf({route[index], route[index + 1]});
}

/// The route's ends, and the points at which it turns.
inline std::vector<Point> cornersOf(const std::vector<Point>& route) {
    std::vector<Point> corners;
    for (std::size_t index = 0; index < route.size(); ++index)
        if (index == 0 || index + 1 == route.size() || !isInLine(route, index))
            corners.push_back(route[index]);
    return corners;
}

/// Where two routes that run as one line from a common end part.
struct Parting {
    Point point;
    double length = 0;           ///< From the common end. It is 0 if they share nothing.
    std::ptrdiff_t segments = 0; ///< How many of their segments they share, wholly or in part.
};

/// `end` is 0 for the routes' starts and 1 for their last points. `asPoint` converts their elements.
template <class Route, class AsPoint = std::identity>
Parting partingOf(const Route& a, const Route& b, int end, AsPoint asPoint = {}) {
    const auto fromEnd = [&](const Route& route, std::ptrdiff_t index) -> Point {
        return asPoint(route[end == 0 ? index : std::ssize(route) - 1 - index]);
    };
    Parting parting{fromEnd(a, 0)};
    for (std::ptrdiff_t index = 1; index < std::min(std::ssize(a), std::ssize(b)); ++index) {
        const Line own{fromEnd(a, index - 1), fromEnd(a, index)};
        const Line other{fromEnd(b, index - 1), fromEnd(b, index)};
        if (own.from != other.from || directionOf(own) != directionOf(other))
            break;
        const Line& shorter = lengthOf(own) < lengthOf(other) ? own : other;
        parting = {shorter.to, parting.length + lengthOf(shorter), index};
    }
    return parting;
}

/// Calls `visit(earlier, later, end, parting)` for each pair of routes, by their indexes, that run as one
/// line from an end.
template <class Routes, class Visit, class AsPoint = std::identity>
void forEachSharedEnd(const Routes& routes, const Visit& visit, AsPoint asPoint = {}) {
    std::map<std::tuple<int, double, double>, std::vector<std::ptrdiff_t>> byEnd;
    for (std::ptrdiff_t later = 0; later < std::ssize(routes); ++later) {
        const auto& route = routes[later];
        for (int end = 0; end < 2 && route.size() >= 2; ++end) {
            const Point point = asPoint(end == 0 ? route.front() : route.back());
            std::vector<std::ptrdiff_t>& mates = byEnd[{end, point.x, point.y}];
            for (const std::ptrdiff_t earlier : mates)
                if (const Parting parting = partingOf(routes[earlier], route, end, asPoint);
                    parting.length > 0)
                    visit(earlier, later, end, parting);
            mates.push_back(later);
        }
    }
}

inline bool isHorizontal(routing::Flow flow) {
    return flow == routing::Flow::Right || flow == routing::Flow::Left;
}

} // namespace elbowroom::plane
