#pragma once

// The three-way merge of JSON values, key by key.

#include "review/conflict.h"
#include "review/diff.h"
#include "review/json_form.h"

namespace elbowroom {

/// Merges the members of a diagram or a page, and those of the objects within them.
Entries mergeMembers(const Versions<Entries>& members, DiagramPart subject, ConflictLog& log);

/// The same for a page's shapes or connectors, whose order is merged too.
Entries mergeItems(const Versions<Entries>& items, DiagramPart subject, ConflictLog& log);

} // namespace elbowroom
