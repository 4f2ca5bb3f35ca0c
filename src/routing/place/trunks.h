#pragma once

// Connectors that leave one shape, or reach one, run as one line for as long as they can.

#include "routing/place/channel.h"
#include "routing/place/segment.h"

namespace elbowroom::routing {

/// Slides the legs at the chosen `ends` of the course onto the lines of connectors that it may share them
/// with. Returns for each leg the segment that it now lies on, or null.
std::vector<const Segment*> joinTrunks(Course& course, std::array<bool, 2> ends, const Traffic& traffic,
                                       Surroundings& around);

/// Whether one of the segments shares a stretch with a connector that has neither end in common with it.
/// That happens where a line is joined before it forks, and the arrows would then show a link that is
/// not there.
bool suggestsFalseLink(std::span<const Segment> segments, const Traffic& traffic);

} // namespace elbowroom::routing
