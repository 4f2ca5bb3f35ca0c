#pragma once

#include "base/task.h"
#include "model/as_drawn.h"

namespace elbowroom {

/// The routes of the connectors that are shown.
Routes routesOn(const Page& page, const routing::Settings& settings, const Task& task);

/// Hands a connector to the router.
void makeOrthogonal(Connector& connector);

/// Makes a route a plain line through its own bends, which keeps its form while its ends move.
void keepBends(Connector& connector, const QList<QPointF>& route);

} // namespace elbowroom
