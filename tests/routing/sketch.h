#pragma once

#include "support/route_judge.h"

#include <gtest/gtest.h>

namespace elbowroom::routing {

using Points = std::vector<Point>;
using scenes::Dice;
using scenes::Scene;

inline std::ostream& operator<<(std::ostream& out, const Point& point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, const Route& route) {
    return out << "status " << static_cast<int>(route.status) << ' ' << testing::PrintToString(route.points);
}

inline End on(const std::string& shape, std::optional<Side> side = {}) {
    return {shape, side};
}

inline End pinned(const std::string& shape, Side side, double at = 0.5) {
    return {shape, side, at};
}

inline End loose(double x, double y) {
    return {.point = {x, y}};
}

inline Shape diamond(const Box& box) {
    const auto [x, y, width, height] = box;
    return {
        box, Role::Solid, {{width / 2, 0}, {width, height / 2}, {width / 2, height}, {0, height / 2}}, true};
}

/// The sides by which an orthogonal route leaves and arrives.
inline std::pair<Side, Side> sidesOf(const Points& points) {
    const auto sideToward = [](Point end, Point next) {
        if (next.x != end.x)
            return next.x > end.x ? Side::Right : Side::Left;
        return next.y > end.y ? Side::Bottom : Side::Top;
    };
    return {sideToward(points[0], points[1]), sideToward(points.back(), points.rbegin()[1])};
}

/// A small scene, written out in a test.
struct Sketch : Scene {
    Sketch(std::initializer_list<std::pair<const char*, Box>> boxes) {
        for (const auto& [id, box] : boxes)
            shapes[id] = {box};
    }

    /// Connectors are named "0", "1" and so on.
    Connector& connect(End from, End to, Style style = Style::Orthogonal) {
        return connectors[std::to_string(connectors.size())] = {std::move(from), std::move(to), style};
    }

    Route route(int connector = 0) const { return routed().route(std::to_string(connector)); }
    Points points(int connector = 0) const { return route(connector).points; }
    scenes::Verdict verdict() const { return scenes::judge(*this); }
};

} // namespace elbowroom::routing
