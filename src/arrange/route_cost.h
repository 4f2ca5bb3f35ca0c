#pragma once

#include "base/task.h"
#include "scene/page_routes.h"

namespace elbowroom {

/// How hard the routes of a page are to follow, counted in bends. Length, crossings and places that read in
/// two ways add to it. `routes` must be an updated layout of `shown`.
double costOfRoutes(const Page& shown, const PageRoutes& routes);

/// The same for a page that is yet to be routed.
double costOfRoutes(const Page& page, const routing::Settings& settings, const Task& task);

} // namespace elbowroom
