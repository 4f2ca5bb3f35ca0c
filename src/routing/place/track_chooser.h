#pragma once

#include "routing/place/course.h"
#include "routing/place/slots.h"

namespace elbowroom::routing {

struct TrackChoice {
    std::vector<Slot> slots; ///< One for each leg.
    Cost conflicts = 0;      ///< What crossings and crowding cost there.
    Cost displacement = 0;   ///< What leaving the centred place to lessen them costs.
};

/// Gives each leg the track in its channel that crosses and crowds the traffic least, all legs together.
/// A segment that has a line already keeps its track. Unset if a channel is full.
std::optional<TrackChoice> chooseTracks(const Course& course, std::span<const Segment> segments,
                                        const Traffic& traffic, const Surroundings& around);

} // namespace elbowroom::routing
