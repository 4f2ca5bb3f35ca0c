#pragma once

#include "layout/rows.h"

namespace elbowroom::layered {

/// Orders each row so that few hops cross, and otherwise as written. A cluster's items stay between
/// its borders, and no two clusters change sides from one row to the next.
void orderRows(const Chart& chart, Rows& rows, const Pulse& pulse);

} // namespace elbowroom::layered
