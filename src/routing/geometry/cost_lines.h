#pragma once

#include "routing/geometry/geometry.h"

namespace elbowroom::routing {

/// A line that costs something to cross.
struct CostLine {
    Fine position;
    Span extent; ///< Fine, and open at both ends.
    Cost cost;
    std::uint32_t origin = 0; ///< Tells apart lines that lie on each other now, but will be spread.
};

/// Makes one of any lines that lie on each other with one cost and origin, as in a trunk. Their order is not
/// kept.
void mergeCoincident(std::vector<CostLine>& lines);

} // namespace elbowroom::routing
