#pragma once

#include "layout/rows.h"

namespace elbowroom::layered {

/// An item with its hops to one side, whose far ends it is to be centred on.
struct Fan {
    std::vector<int> hops; ///< From left to right.
    bool opensDown = true;
};

/// Chooses the hops that run straight: the main path first, then as many others as can. A decision's
/// other branches, and loops, get an item beside the leaf whose side they use. Returns the fans.
std::vector<Fan> chooseStraightHops(const Chart& chart, Rows& rows);

} // namespace elbowroom::layered
