#pragma once

#include "routing/geometry/lanes.h"
#include "routing/scene/world.h"

#include <array>

namespace elbowroom::routing {

/// One side of one shape. Like a slot it may be compared, but never ordered by.
struct Dock {
    ShapeSlot shape = noShape;
    Heading face = Heading::East;
    bool operator==(const Dock&) const = default;
};

/// What one more line would find in a strand's channel.
enum class Room : std::uint8_t { Enough, Crowded, None };

/// A leg of a route, as other routes see it.
struct Strand {
    Axis axis = X;
    Fine lane = 0;
    Span extent; ///< Fine.
    Span roomy;
    Span bare;
    std::array<Dock, 2> docks; ///< Those that it starts and ends at.
    bool stiff = false;        ///< Others make way for it.
    bool pinned = false;       ///< It starts or ends at a pin.
    Room room = Room::Enough;

    bool rigid() const { return bare.isPoint(); }
    bool isAt(Dock dock) const { return dock.shape != noShape && (docks[0] == dock || docks[1] == dock); }
    bool sharesDockWith(const Strand& other) const { return isAt(other.docks[0]) || isAt(other.docks[1]); }
    bool sharesPinWith(const Strand& other) const {
        return pinned && other.pinned && bare == other.bare && sharesDockWith(other);
    }
    /// Everywhere that it may end up.
    Rect area() const { return Rect::on(axis, toCoarse(extent), bare); }
    bool operator==(const Strand&) const = default;
};

/// The strands of other routes in some area, by axis and in no fixed order.
using Traffic = std::array<std::vector<const Strand*>, 2>;

} // namespace elbowroom::routing
