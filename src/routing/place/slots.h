#pragma once

#include "routing/place/segment.h"
#include "routing/scene/rules.h"

namespace elbowroom::routing {

/// A place for a leg among the parallel segments in its channel.
struct Slot {
    Fine track;
    Cost crowding; ///< What the lack of room there costs.
    Room room;     ///< What would be left for one more.
};

/// Appends one slot for each gap between the leg's neighbours that it can reach within `allowed`, each as
/// near to where the leg lies now as the gap permits: at least one, in order of track. False if the channel
/// is full.
bool appendSlots(const Segment& leg, Span allowed, const Traffic& traffic, const Rules& rules,
                 std::vector<Slot>& slots);

} // namespace elbowroom::routing
