#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// What a page's routes come to.
struct RouteTally {
    int crossings = 0; ///< Places, however many lines share them.
    int bends = 0;
    double length = 0;
};

/// Routes the page from nothing. Takes time as the square of its connectors, so it suits small pages.
RouteTally tallyRoutes(const Page& page);

} // namespace elbowroom
