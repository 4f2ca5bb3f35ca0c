#pragma once

#include "review/conflict.h"

namespace elbowroom {

/// Renames items so that an id means the same item in all three versions, and is the id that the merged page
/// will have. Of two different new items with one id, one gets "-2", whichever side it is on.
void alignIds(Versions<Page>& pages, ConflictLog& log);

} // namespace elbowroom
