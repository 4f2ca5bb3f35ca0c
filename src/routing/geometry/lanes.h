#pragma once

// Before spreading, segments that share a line are kept in order by lanes: positions finer than any
// coordinate. With them, whether two routes cross is plain geometry even while they coincide.

#include "routing/geometry/geometry.h"

namespace elbowroom::routing {

/// A coordinate and a lane in one number.
using Fine = std::int64_t;

inline constexpr int laneBits = 16;
inline constexpr Fine outermostLane = (Fine{1} << (laneBits - 1)) - 1;

constexpr Fine toFine(Coord coordinate) {
    return coordinate * (Fine{1} << laneBits);
}

constexpr Coord toCoarse(Fine fine) {
    return (fine + outermostLane) >> laneBits;
}

/// Every lane of the coordinates in `span`.
constexpr Span toFine(Span span) {
    return {toFine(span.lo) - outermostLane, toFine(span.hi) + outermostLane};
}

constexpr Span toCoarse(Span fine) {
    return {toCoarse(fine.lo), toCoarse(fine.hi)};
}

/// A line that costs something to cross.
struct Toll {
    Fine position;
    Span extent; ///< Fine, and open at both ends.
    Cost cost;
};

} // namespace elbowroom::routing
