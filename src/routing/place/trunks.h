#pragma once

// The rules by which connectors that share a shape run as one line.

#include "routing/place/course.h"
#include "routing/place/segment.h"

namespace elbowroom::routing {

/// How one leg of the course may be shared. The start of an answer is kept free for its label, unless it runs
/// straight into another decision, whose corner has no room for a second end.
Net netOfLeg(Net net, const Course& course, std::size_t leg, const Request& request);

/// The legs before and after that one.
std::array<Bend, 2> bendsOf(const Course& course, std::size_t leg);

/// Slides the course onto the lines of others, leg by leg from the shape at `end`, until none is within
/// reach. Returns for each leg the segment that it now lies on, or null. Empty if it joins none.
std::vector<const Segment*> joinTrunk(Course& course, int end, const Traffic& traffic, Surroundings& around,
                                      ChannelCache& channels);

/// Whether a segment shares a stretch with a connector that has neither end in common with it. That happens
/// where a line is joined before it forks, and the arrows would then show a link that is not there.
bool suggestsFalseLink(std::span<const Segment> segments, const Traffic& traffic);

/// Whether the route is screens long, and runs along a trunk for more than half of that.
bool isLongAndMostlyShared(std::span<const Segment> segments, const Traffic& traffic);

} // namespace elbowroom::routing
