#pragma once

#include "routing/place/strand.h"
#include "routing/scene/rules.h"

namespace elbowroom::routing {

/// A place for a leg among the parallel strands in its channel.
struct Slot {
    Fine lane;
    Cost crowding; ///< What the lack of room there costs.
    Room room;     ///< What would be left for one more.
};

/// One slot for each gap between the leg's neighbours that it can reach within `allowed`, each as
/// near to where the leg lies now as the gap permits. In order of lane, and never empty.
std::vector<Slot> slotsFor(const Strand& leg, Span allowed, const Traffic& traffic, const Rules& rules);

} // namespace elbowroom::routing
