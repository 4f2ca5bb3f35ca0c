#pragma once

#include "base/polyline.h"
#include "scene/connector_geometry.h"

#include <map>

namespace elbowroom {

/// Keeps, for every route, how much of it is a trunk, and which connector paints that. One that several
/// painted would be darker than the rest, and their dashes would fill each other's gaps.
class TrunkFinder {
public:
    /// A route must not change between add() and remove().
    void add(RoutedConnector& route);
    void remove(RoutedConnector& route);
    /// Returns the routes whose shared stretches changed.
    RouteSet update();

private:
    /// The first (0) or last point of a route, and its coordinates.
    using EndPlace = std::tuple<int, double, double>;

    EndPlace markStale(const RoutedConnector& route, int end);

    std::map<EndPlace, std::vector<RoutedConnector*>> routesByEnd_;
    std::set<EndPlace> staleEnds_;
};

} // namespace elbowroom
