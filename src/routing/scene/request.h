#pragma once

#include "routing/scene/rules.h"
#include "routing/scene/world.h"

#include <array>
#include <optional>

namespace elbowroom::routing {

/// Swimlanes: containers of one length that lie edge to edge, whether or not a shape holds them all.
struct Pool {
    Rect box; ///< Empty unless the connector runs from one of the lanes to another.
    Axis along = X;
    Rect lookedAt; ///< Beyond the ends themselves, only shapes here have a say in all this.

    bool hasLane(const Rect& lane) const;
    bool operator==(const Pool&) const = default;
};

Pool poolBetween(const Rect& from, const Rect& to, const World& world);

/// How many connectors leave a shape or, seen from a second end, reach it.
enum class Fan : std::uint8_t { One, Few, Many };

constexpr Fan fanOf(int connectors) {
    return connectors < 2 ? Fan::One : (connectors < 5 ? Fan::Few : Fan::Many);
}

/// One end of a connector, with its shape looked up.
struct Terminal {
    Rect box; ///< A single point for a loose end.
    ShapeSlot shape = noShape;
    std::optional<Heading> side; ///< The outward direction of the side that it must use.
    std::optional<Coord> pin;    ///< The coordinate along that side.
    bool pointed = false;
    bool curved = false;                 ///< Its outline is not its box.
    Fan fan = Fan::One;                  ///< Counted only where there is a flow or trunks.
    std::optional<Heading> awayFromHost; ///< Set if the shape sits on a larger one's border.

    bool loose() const { return shape == noShape; }
    bool fans() const { return fan != Fan::One; }
    bool fixed() const { return loose() || pin; }
    /// The point on `face` of the box that the end takes unless it has reason to move.
    Vec home(Heading face) const;
    /// Where, along a side, the end of a segment on `axis` may lie.
    Span range(Axis axis) const;
    bool operator==(const Terminal&) const = default;
};

struct Waypoint {
    std::array<std::optional<Coord>, 2> at; ///< By axis; at least one is set.

    bool isPoint() const { return at[X] && at[Y]; }
    Vec point(Vec otherwise = {}) const { return {at[X].value_or(otherwise.x), at[Y].value_or(otherwise.y)}; }
    /// Whether this asks for a segment along `axis` at `position`.
    bool isLine(Axis axis, Coord position) const { return !at[axis] && at[across(axis)] == position; }
    /// Whether the axis-parallel segment satisfies it.
    bool isMetBy(Vec from, Vec to) const;
    bool operator==(const Waypoint&) const = default;
};

/// What the other connectors at its shapes mean for a connector, wherever they run.
struct Siblings {
    std::array<Fan, 2> fans{};
    /// Lines at any angle between one pair of shapes lie side by side. This one lies so many times
    /// `spacing` to the right of the middle.
    int shift = 0;
};

/// Everything about one connector that its route depends on.
struct Request {
    Request() = default;
    Request(const Connector& connector, const Siblings& siblings, const World& world, const Rules& rules);

    bool isLoop() const { return !ends[0].loose() && ends[0].shape == ends[1].shape; }
    Rect endsBounds() const { return ends[0].box.joined(ends[1].box); }

    std::array<Terminal, 2> ends;
    Style style = Style::Orthogonal;
    std::vector<Waypoint> via;
    Polyline kept;
    std::optional<Heading> flow;
    std::optional<std::uint32_t> trunkGroup; ///< Unset on a page without trunks.
    Coord shift = 0;                         ///< See Siblings.
    Pool pool;
    bool changesContainer = false; ///< One of its ends lies in a container that the other is outside.
    bool operator==(const Request&) const = default;
};

} // namespace elbowroom::routing
