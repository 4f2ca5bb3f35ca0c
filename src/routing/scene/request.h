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

/// Connectors at a shape are counted up to this, so that one more at a hub does not make all the others
/// stale.
inline constexpr int manyConnectors = 5;

/// One end of a connector, with its shape looked up.
struct Terminal {
    Rect box; ///< A single point for a loose end.
    ShapeSlot shape = noShape;
    std::optional<Heading> side;  ///< The outward direction of the side that it must use.
    std::optional<Coord> pin;     ///< The coordinate along that side.
    std::optional<Axis> onlyAxis; ///< Of its segment, for an end at a row or on another connector.
    Coord run = 0;                ///< The least length of its segment.
    bool pointed = false;
    bool curved = false; ///< Its outline is not its box.
    /// How many connectors leave the shape or, for a second end, reach it. Counted only with a flow or
    /// trunks.
    int degree = 1;
    bool hasMates = false;         ///< Another of those connectors could share a trunk with this one.
    bool matesHaveLabels = false;  ///< It or one of those has a label.
    std::array<bool, 4> covered{}; ///< By face: another shape lies over the middle of that side.
    /// For a table whose rows other connectors end at: its title, where this end does not seem to mean a row.
    Span title;
    std::optional<Heading> awayFromHost; ///< Set if the shape sits on a larger one's border.

    bool loose() const { return shape == noShape; }
    bool mayUse(Heading face) const {
        return side.value_or(face) == face && onlyAxis.value_or(axisOf(face)) == axisOf(face);
    }
    bool fans() const { return degree > 1; }
    /// Whether it is a decision whose connectors can take a corner each, or nearly so.
    bool hasCornersToShare() const { return pointed && fans() && degree < manyConnectors; }
    bool fixed() const { return loose() || pin; }
    Span sideAcross(Axis axis) const { return axis == X && !title.empty() ? title : box[across(axis)]; }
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
    std::array<int, 2> degrees{1, 1}; ///< See Terminal.
    std::array<bool, 2> hasMates{};   ///< See Terminal.
    std::array<bool, 2> matesHaveLabels{};
    std::array<bool, 2> rowsAreUsed{}; ///< Some connector ends at a row of that end's shape.
    bool hasReverse = false;           ///< Another connector joins its shapes the other way.
    bool targetBranches = false;       ///< Several connectors leave the shape that it reaches.
    /// Lines at any angle between one pair of shapes lie side by side. This one lies so many times
    /// `spacing` to the right of the middle.
    int shift = 0;
};

/// For each end that lies on another connector, the axis across that one.
using Approaches = std::array<std::optional<Axis>, 2>;

/// Everything about one connector that its route depends on.
struct Request {
    Request() = default;
    Request(const Connector& connector, const Approaches& approaches, const Siblings& siblings,
            const World& world, const Rules& rules);

    bool isLoop() const { return !ends[0].loose() && ends[0].shape == ends[1].shape; }
    /// The end at which a trunk gains most.
    int busierEnd() const {
        return !ends[0].hasMates || (ends[1].hasMates && ends[1].degree > ends[0].degree);
    }
    /// Whether the ends overlap as seen along the flow, which must be set.
    bool sharesColumn() const {
        const Axis aside = across(axisOf(*flow));
        return ends[0].box[aside].overlaps(ends[1].box[aside]);
    }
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
    bool targetBranches = false;   ///< See Siblings.
    bool hasReverse = false;       ///< See Siblings.
    /// With a flow: what lies before each end, as far as the other, where that decides which sides they take.
    std::array<Rect, 2> ahead;
    bool passesShapes = false; ///< A shape lies there.
    bool labelled = false;
    bool isAnswer = false; ///< It is a labelled exit of a decision.
    bool operator==(const Request&) const = default;
};

} // namespace elbowroom::routing
