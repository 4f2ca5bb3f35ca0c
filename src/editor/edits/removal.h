#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Takes the shapes' members and connectors too, and any group that is left empty. Lanes and phases
/// close up. An end on a removed connector moves to the shape that this connector led to, or came from.
void removeItems(Document& document, const Selection& items);

/// Whether a selected shape has just one connector in and one out.
bool canRejoin(const Document& document);
/// Removes the selection, joining the two connectors of each such shape into one and closing the gap.
void removeAndRejoin(Document& document);

} // namespace elbowroom
