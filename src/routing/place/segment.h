#pragma once

#include "routing/geometry/geometry.h"
#include "routing/scene/request.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace elbowroom::routing {

/// FNV-1a. Routes depend on these hashes, so unlike std::hash they are the same everywhere.
constexpr std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 14'695'981'039'346'656'037U;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 1'099'511'628'211U;
    return hash;
}

constexpr std::uint64_t hashWith(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e37'79b9'7f4a'7c15U;
    return hash ^ hash >> 29;
}

/// One side of one shape. Like a slot it may be compared, but never ordered by.
struct ShapeSide {
    ShapeSlot shape = noShape;
    Heading face = Heading::East;
    bool operator==(const ShapeSide&) const = default;
};

/// A connector, as far as it matters to trunks and to the corners of decisions.
struct Net {
    Net() = default;
    explicit Net(const Request& request)
        : shapes{request.ends[0].shape, request.ends[1].shape},
          group(request.isLoop() ? std::nullopt : request.trunkGroup) {
        if (request.isAnswer)
            bearing = {request.ends[1].box.x.middle() - request.ends[0].box.x.middle(),
                       request.ends[1].box.y.middle() - request.ends[0].box.y.middle()};
    }

    /// Whether the two may run as one line from their first (0) or second end.
    bool mayJoinAt(int end, const Net& other) const {
        return shapes[end] == other.shapes[end] && shapes[end] != noShape && group && group == other.group &&
               open[end] && other.open[end] && !hasSameShapes(other);
    }
    bool mayJoin(const Net& other) const { return mayJoinAt(0, other) || mayJoinAt(1, other); }
    bool isAnswer() const { return bearing != Vec(); }
    bool hasSameShapes(const Net& other) const {
        return shapes == other.shapes && shapes[0] != noShape && shapes[1] != noShape;
    }
    bool operator==(const Net&) const = default;

    std::array<ShapeSlot, 2> shapes{noShape, noShape};
    std::optional<std::uint32_t> group;
    /// Whether it takes part in a trunk from its first end, and in one into its second.
    std::array<bool, 2> open{true, true};
    Vec bearing; ///< For a decision's answer: from the decision to its target.
};

/// Segments with the same id are drawn as one line: they are a stretch of a trunk.
using LineId = std::uint64_t;
inline constexpr LineId noLine = 0;

/// For the line that a connector's leg begins. Its upper half stays the same while the leg changes track.
constexpr LineId lineIdOf(std::uint64_t idHash, std::size_t leg, Fine track) {
    const std::uint64_t origin = hashWith(idHash, leg);
    return origin >> 32 << 32 | hashWith(origin, static_cast<std::uint64_t>(track)) >> 32 | 1;
}

/// Names the leg that began the line.
constexpr std::uint32_t originOf(LineId line) {
    return static_cast<std::uint32_t>(line >> 32);
}

/// What one more line would find in a segment's channel.
enum class Room : std::uint8_t { Enough, Crowded, None };

/// As much of a segment as matters to spreading.
struct Stretch {
    Fine track = 0;
    Span extent; ///< Fine.
    Span bare;
    Span roomy;
    LineId line = noLine;
    std::array<ShapeSide, 2> sides; ///< Those that it starts and ends at.
    bool stiff = false;             ///< Others make way for it.
    bool wantsLabelRoom = false;    ///< It is a labelled connector's end, or the bottom of its loop.
    Axis axis = X;

    bool rigid() const { return bare.isPoint(); }
    bool isAtEnd() const { return sides[0].shape != noShape || sides[1].shape != noShape; }
    bool isAt(ShapeSide side) const {
        return side.shape != noShape && (sides[0] == side || sides[1] == side);
    }
    bool sharesSideWith(const Stretch& other) const { return isAt(other.sides[0]) || isAt(other.sides[1]); }
    /// Everywhere that it may end up.
    Rect area() const { return Rect::on(axis, toCoarse(extent), bare); }
    bool operator==(const Stretch&) const = default;
};

/// The leg before or after a segment.
struct Bend {
    std::int8_t side = 0; ///< The sign of the way that it leads from the segment, or 0 if there is none.
    bool reachesEnd = false;
    bool operator==(const Bend&) const = default;
};

/// An area, and what a stage looks at in it.
struct View {
    static constexpr unsigned subjectCount = 5;
    static constexpr unsigned everything = (1U << subjectCount) - 1;
    static constexpr unsigned shapes = 1;
    /// Segments along that axis, wherever in their channels they may end up.
    static constexpr unsigned channelsAlong(Axis axis) { return 2U << axis; }
    /// Segments along that axis, where they lie now.
    static constexpr unsigned linesAlong(Axis axis) { return 8U << axis; }

    static View ofChannels(const Rect& area) {
        return {PackedRect(area), channelsAlong(X) | channelsAlong(Y)};
    }
    static View ofLines(const Rect& area) { return {PackedRect(area), linesAlong(X) | linesAlong(Y)}; }

    PackedRect area;
    unsigned subjects = 0;
    bool operator==(const View&) const = default;
};

/// A leg of a route, as other routes see it.
struct Segment : Stretch {
    PackedRect channelArea; ///< This and `lineArea` follow from the rest, once it has its track.
    PackedRect lineArea;
    bool pinned = false; ///< It starts or ends at a pin.
    Room room = Room::Enough;
    std::array<Bend, 2> bends;
    Net net;
    std::array<LineId, 2> adjoining{}; ///< The lines of the legs before and after.

    bool sharesPinWith(const Segment& other) const {
        return pinned && other.pinned && bare == other.bare && sharesSideWith(other);
    }
    bool isOnLineOf(const Segment& other) const { return line != noLine && line == other.line; }
    /// Whether it is the first leg of a decision's answer.
    bool startsAnswer() const { return net.isAnswer() && sides[0].shape != noShape; }
    /// Whether it is an answer that its label all but fills, so that a line across it would look like a
    /// branch.
    bool isShortAnswer() const {
        constexpr Coord roomForLabelAndCrossing = 100 * pixel;
        return startsAnswer() && extent.size() < toFine(roomForLabelAndCrossing);
    }
    bool operator==(const Segment&) const = default;
};

/// The segments of other routes in some area, by axis and in no fixed order.
using Traffic = std::array<std::span<const Segment* const>, 2>;

/// Where the other segments on the segment's line run.
inline Span trunkExtentOf(const Segment& segment, const Traffic& traffic) {
    Span extent = noTracks;
    if (segment.line != noLine)
        for (const Segment* other : traffic[segment.axis])
            if (segment.isOnLineOf(*other))
                extent = extent.joined(other->extent);
    return extent;
}

} // namespace elbowroom::routing
