#pragma once

#include "model/diagram.h"

namespace elbowroom {

enum class RouteDetail { Final, Stages };

/// The JSON list of a page's routes, in the page's order and one to a line.
QByteArray routesJson(const Page& page, const routing::Router& router,
                      RouteDetail detail = RouteDetail::Final);

} // namespace elbowroom
