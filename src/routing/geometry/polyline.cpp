#include "routing/geometry/polyline.h"

namespace elbowroom::routing {
namespace {

// Products of coordinate differences can pass 63 bits.
using Wide = long double;

Wide crossProduct(Vec a, Vec b) {
    return static_cast<Wide>(a.x) * b.y - static_cast<Wide>(a.y) * b.x;
}

Vec difference(Vec to, Vec from) {
    return {to.x - from.x, to.y - from.y};
}

} // namespace

int sideOf(Vec a, Vec b, Vec point) {
    if ((a.x == b.x && b.x == point.x) || (a.y == b.y && b.y == point.y))
        return 0;
    const Wide product = crossProduct(difference(b, a), difference(point, a));
    return product > 0 ? 1 : (product < 0 ? -1 : 0);
}

Coord manhattanLength(const Polyline& line) {
    Coord length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += manhattan(line[i - 1], line[i]);
    return length;
}

Rect boundsOf(const Polyline& line) {
    Rect bounds;
    for (const Vec point : line)
        bounds = bounds.joined(Rect::only(point));
    return bounds;
}

bool isOrthogonal(const Polyline& line) {
    const auto isAskew = [](Vec a, Vec b) {
        return (a.x != b.x && a.y != b.y) || manhattan(a, b) < shortestSegment;
    };
    return line.size() >= 2 && std::ranges::adjacent_find(line, isAskew) == line.end();
}

Polyline simplified(const Polyline& line) {
    return simplifiedTelling(line, [](Vec, const Polyline&, std::span<const Vec>) {});
}

bool enters(Vec from, Vec to, const Rect& rect) {
    if (!rect.overlaps(Rect::between(from, to)))
        return false;
    if (from.x == to.x || from.y == to.y)
        return true;
    const std::array<Vec, 4> corners = rect.corners();
    const auto hasCornerOn = [&](int side) {
        return std::ranges::any_of(corners, [&](Vec corner) { return sideOf(from, to, corner) == side; });
    };
    return hasCornerOn(-1) && hasCornerOn(1);
}

std::optional<Vec> lastCrossing(std::span<const Vec> polygon, Vec origin, Vec toward) {
    const Vec ray = difference(toward, origin);
    Wide farthest = -1;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec start = difference(polygon[i], origin);
        const Vec edge = difference(polygon[(i + 1) % polygon.size()], polygon[i]);
        const Wide slant = crossProduct(ray, edge);
        if (slant == 0)
            continue;
        const Wide alongEdge = crossProduct(start, ray) / slant;
        if (alongEdge >= 0 && alongEdge <= 1)
            farthest = std::max(farthest, crossProduct(start, edge) / slant);
    }
    if (farthest < 0)
        return std::nullopt;
    return Vec{origin.x + std::llround(farthest * ray.x), origin.y + std::llround(farthest * ray.y)};
}

} // namespace elbowroom::routing
