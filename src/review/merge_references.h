#pragma once

// What merging key by key cannot see: items refer to one another.

#include "review/merge.h"

namespace elbowroom {

/// Their page, with another id for each new item whose id we gave to a different one.
Page withDistinctIds(const Versions<Page>& page);

/// Brings back the shapes that one side removed and the other refers to, settles parents that would form a
/// cycle, and keeps members with their containers. The conflicts have no page yet.
QList<Conflict> reconcile(Page& merged, const Versions<Page>& page);

} // namespace elbowroom
