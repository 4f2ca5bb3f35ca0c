#pragma once

// What follows from any edit, whichever command or gesture made it.

#include "editor/diagram_store.h"

namespace elbowroom {

class Document;

/// A page as the editor starts one: with trunks, and a flow that its first connector will give.
Page newPage(const QString& name);

/// Adds to the open step, whose changes so far are in `journal`: hands the kept routes that it touched
/// to the router, and gives a new page the flow of its first connector.
void followUp(Document& document, const DiagramStore& store, const Journal& journal);

} // namespace elbowroom
