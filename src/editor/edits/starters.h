#pragma once

#include "editor/document.h"

namespace elbowroom {

// Beginnings for an empty page. Each selects the shape to go on from.

/// Three lanes, with a start in the first.
void startSwimlanes(Document& document);
/// The box at the top of a tree, and two below it.
void startOrgChart(Document& document);

} // namespace elbowroom
