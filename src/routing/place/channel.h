#pragma once

#include "routing/place/course.h"
#include "routing/scene/surroundings.h"

namespace elbowroom::routing {

/// The positions that a leg can slide to, from the best to the barely possible. Each lies within the next.
struct Channel {
    Span comfortable; ///< Clear of containers' borders too.
    Span roomy;       ///< Outside keep-out zones. Where they leave no room, the point midway between.
    Span bare;        ///< Outside shapes. Holds the leg's present position.
};

/// The channel of one leg, as far as it lies `within` the given positions.
Channel channelOf(Surroundings& around, const Course& course, std::size_t leg, Span within);

/// The same, as far as spreading may push the leg.
inline Channel channelOf(Surroundings& around, const Course& course, std::size_t leg) {
    return channelOf(around, course, leg, Span::only(course[leg].position).grown(around.rules().reach()));
}

/// Puts the middle of each step in the middle of its channel, and pulls in each U.
void centre(Course& course, Surroundings& around);

} // namespace elbowroom::routing
