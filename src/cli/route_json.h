#pragma once

#include "model/diagram.h"

namespace elbowroom {

class PageLayout;

enum class RouteDetail { Final, Stages };

/// The JSON list of a page's routes, in the page's order and one to a line.
QByteArray routesJson(const Page& page, const routing::Router& router,
                      RouteDetail detail = RouteDetail::Final);

/// The boxes of the titles, the labels outside shapes and the connectors' labels, as a JSON array.
QByteArray textsJson(const Page& page, const PageLayout& layout);

} // namespace elbowroom
