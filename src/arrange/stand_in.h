#pragma once

// The commands work on a stand-in for the page, which stores all that was only drawn. These functions add
// what matters to arranging alone, and so is no part of the reading in model/as_drawn.h.

#include "arrange/floor_plan.h"
#include "model/as_drawn.h"

namespace elbowroom {

/// A container with sample lines and no connected member is a legend, which must move as one picture.
Page withLegendsClosed(Page page, const AsDrawn& drawn);

/// Whether the unit is a shape with slanted or round sides that has others drawn on it, such as a triangle.
bool isPicture(const FloorPlan& plan, int unit);

/// Whether the connector runs at any angle and ends at a picture. Right angles suit no slanted side.
bool isLineAtPicture(const FloorPlan& plan, const Connector& connector);

/// The page with the two ends of those connectors swapped.
Page withReversed(Page page, const QList<qsizetype>& connectors);

/// The notes that have no connector and lie on a step, each with that step.
QMap<int, int> stuckNotes(const FloorPlan& plan);

/// Makes each stuck note a member of its step, so that Layout carries it along.
void stickNotes(Page& page);

/// Three or more equally long containers with titles at their left, stacked with small gaps, are lanes to a
/// reader. Layout treats them so.
void closeGapsBetweenBands(Page& page);

/// The flow along lanes that were only drawn, if the page's own flow, which an importer guessed, crosses
/// them.
std::optional<Flow> flowAlongDrawnLanes(const Page& standIn, const AsDrawn& drawn);

} // namespace elbowroom
