#pragma once

#include "review/conflict.h"

namespace elbowroom {

/// Settles what merging key by key cannot see, because items refer to one another: an item that one side
/// removed and the other needs, parents that would form a cycle, and members that their container left
/// behind.
void reconcile(Page& merged, const Versions<Page>& pages, ConflictLog& log);

} // namespace elbowroom
