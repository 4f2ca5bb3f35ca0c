#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Makes the current page equal to `page`, which is sound, by changing only what differs.
void replacePage(Document& document, const Page& page);

/// Each gives an item an id that no other of its sort has, and keeps it selected. False, with no change,
/// for a blank id or one that is taken.
bool renameShape(Document& document, const QString& id, const QString& newId);
bool renameConnector(Document& document, const QString& id, const QString& newId);

} // namespace elbowroom
