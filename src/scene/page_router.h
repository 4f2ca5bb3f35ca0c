#pragma once

#include "model/page_change.h"
#include "model/resolved_style.h"

#include <elbowroom/routing.h>

namespace elbowroom {

// The bridge from the model to the router. It needs no fonts and no QGuiApplication. The router
// knows shapes and connectors by `id.toStdString()`.

/// The same for connectors whose lines look alike. Unset for one that stays out of trunks.
std::optional<std::uint32_t> trunkGroupOf(const Connector& connector);

routing::Shape toRouting(const Shape& shape);
routing::Connector toRouting(const Connector& connector);

/// The change that adds a whole page to an empty one.
PageChange additionOf(const Page& page);

/// Tells the router of an edit, removals first, in time proportional to the edit. Call update() next.
void applyChange(routing::Router& router, const PageChange& change);

/// A router that holds the page. Call update() next.
routing::Router routerFor(const Page& page, const routing::Settings& settings);

/// The lengths of line that the marks at a connector's start and end cover, each with the strokes between it
/// and the shape.
std::array<double, 2> runsUnderMarks(const ResolvedStyle& look);

} // namespace elbowroom
