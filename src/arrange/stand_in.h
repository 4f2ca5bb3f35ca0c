#pragma once

// The commands work on a stand-in for the page, which stores all that was only drawn. These functions add
// what matters to arranging alone, and so is no part of the reading in model/as_drawn.h.

#include "model/as_drawn.h"

namespace elbowroom {

/// A container with sample lines and no connected member is a legend, which must move as one picture.
Page withLegendsClosed(Page page, const AsDrawn& drawn);

/// A note that has no connector and lies on a step is stuck to it, so Layout carries it along.
void stickNotes(Page& page);

/// Three or more equally long containers with titles at their left, stacked with small gaps, are lanes to a
/// reader. Layout treats them so.
void closeGapsBetweenBands(Page& page);

/// The flow along lanes that were only drawn, if the page's own flow, which an importer guessed, crosses
/// them.
std::optional<Flow> flowAlongDrawnLanes(const Page& standIn, const AsDrawn& drawn);

} // namespace elbowroom
