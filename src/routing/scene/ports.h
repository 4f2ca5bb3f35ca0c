#pragma once

// The choice of ends: where a route may leave and enter its shapes.

#include "routing/scene/surroundings.h"

#include <span>

namespace elbowroom::routing {

struct Port {
    Vec point;       ///< On the shape's box.
    Vec tip;         ///< The first place at which the route may turn.
    Heading heading; ///< Away from the end.
    Cost cost = 0;   ///< Of using it, the way to the tip included.

    /// Whether a path whose end segment runs from `end` to `next` leaves by this port.
    bool isLeftBy(Vec end, Vec next) const {
        return end == point && headingOf(end, next) == heading && lead(tip, next, heading) >= 0;
    }
};

using Ports = std::vector<Port>;
using PortsByEnd = std::array<Ports, 2>;

/// The ports whose way to the tip is open. A free end gets the middle of each side, and places in
/// line with its nearest waypoint; below full avoidance, also the nearest open place on each side.
PortsByEnd openPorts(Surroundings& around, Avoidance avoidance, std::span<const Waypoint> via = {});

/// The two ends of a route with no bend, where sliding the free ends gives one that is clear.
std::optional<std::array<Port, 2>> straightPorts(Surroundings& around);

/// The fewest bends that take a route from `from`, going `heading`, to `to`, going `arrival`.
constexpr int fewestBends(Vec from, Heading heading, Vec to, Heading arrival) {
    const Axis aside = across(axisOf(heading));
    const bool ahead = lead(from, to, heading) >= 0;
    const bool inLine = from[aside] == to[aside];
    if (arrival == heading)
        return ahead ? (inLine ? 0 : 2) : 4;
    if (arrival == opposite(heading))
        return inLine ? 4 : 2;
    return ahead && lead(from, to, arrival) >= 0 ? 1 : 3;
}

/// fewestBends() by heading, arrival and the signs of the way to go, since looking it up takes no branch.
inline constexpr auto bendTable = [] {
    std::array<std::array<std::array<std::uint8_t, 9>, 4>, 4> table{};
    for (std::size_t heading = 0; heading < 4; ++heading) {
        for (std::size_t arrival = 0; arrival < 4; ++arrival) {
            for (Coord way = 0; way < 9; ++way)
                table[heading][arrival][way] = fewestBends({1, 1}, static_cast<Heading>(heading),
                                                           {way / 3, way % 3}, static_cast<Heading>(arrival));
        }
    }
    return table;
}();

/// The least that the rest of a route can cost, from `from` going `heading` into `target`.
inline Cost leastCost(Vec from, Heading heading, const Port& target, Cost bend) {
    const auto wayAlong = [&](Axis axis) {
        return static_cast<std::size_t>(target.tip[axis] >= from[axis]) +
               static_cast<std::size_t>(target.tip[axis] > from[axis]);
    };
    const auto& bends =
        bendTable[static_cast<std::size_t>(heading)][static_cast<std::size_t>(opposite(target.heading))];
    return manhattan(from, target.tip) + target.cost + bend * bends[3 * wayAlong(X) + wayAlong(Y)];
}

/// An area that holds every route cheaper than `cost`, from tip to tip. It is empty if there can be none.
Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend);

/// The port preferences: what it costs the first (0) or second end to use that face of its shape. They follow
/// the sides that people choose, and obstacles and crossings can outweigh them.
Cost portPreferenceCost(const Request& request, int end, Heading face, const Rules& rules);

/// The same for both ends of an orthogonal path.
Cost portPreferenceCost(const Request& request, const Polyline& path, const Rules& rules);

/// Whether people join the two shapes straight, going `heading`, wherever the way is clear.
bool favoursStraight(const Request& request, Heading heading);

} // namespace elbowroom::routing
