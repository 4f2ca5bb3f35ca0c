#pragma once

// Before spreading, segments that share a line are kept in order by tracks: positions finer than any
// coordinate. With them, whether two routes cross is plain geometry even while they coincide.

#include "routing/geometry/geometry.h"

#include <tuple>
#include <vector>

namespace elbowroom::routing {

/// A coordinate and a track in one number.
using Fine = std::int64_t;

inline constexpr int trackBits = 16;
inline constexpr Fine outermostTrack = (Fine{1} << (trackBits - 1)) - 1;

constexpr Fine toFine(Coord coordinate) {
    return coordinate * (Fine{1} << trackBits);
}

constexpr Coord toCoarse(Fine fine) {
    return (fine + outermostTrack) >> trackBits;
}

/// Every track of the coordinates in `span`.
constexpr Span toFine(Span span) {
    return {toFine(span.lo) - outermostTrack, toFine(span.hi) + outermostTrack};
}

constexpr Span toCoarse(Span fine) {
    return {toCoarse(fine.lo), toCoarse(fine.hi)};
}

/// A line that costs something to cross.
struct CostLine {
    Fine position;
    Span extent; ///< Fine, and open at both ends.
    Cost cost;
};

/// Sorts the lines by position, and makes one of any that lie on each other at one cost, as in a trunk.
inline void mergeCoincident(std::vector<CostLine>& lines) {
    std::ranges::sort(lines, [](const CostLine& a, const CostLine& b) {
        return a.position != b.position ? a.position < b.position
                                        : std::tie(a.cost, a.extent) < std::tie(b.cost, b.extent);
    });
    std::size_t kept = 0;
    for (const CostLine& line : lines) {
        CostLine* last = kept > 0 ? &lines[kept - 1] : nullptr;
        if (last && last->position == line.position && last->cost == line.cost &&
            last->extent.overlaps(line.extent))
            last->extent = last->extent.joined(line.extent);
        else
            lines[kept++] = line;
    }
    lines.resize(kept);
}

} // namespace elbowroom::routing
