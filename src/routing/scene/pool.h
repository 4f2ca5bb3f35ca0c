#pragma once

#include "routing/scene/world.h"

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

} // namespace elbowroom::routing
