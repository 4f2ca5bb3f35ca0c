#pragma once

#include "scene/connector_layout.h"

namespace elbowroom {

/// Keeps, for every route, how much of it is a trunk, and which connector paints that. One that several
/// painted would be darker than the rest, and their dashes would fill each other's gaps.
class TrunkFinder {
public:
    explicit TrunkFinder(const LineIndex& lines) : lines_(lines) {}

    /// A route must not change between add() and remove().
    void add(RoutedConnector& route);
    void remove(RoutedConnector& route) { markEnds(route); }
    /// Returns the routes whose shared stretches changed.
    RouteSet update();

private:
    void markEnds(const RoutedConnector& route);
    /// Those whose first (0) or last point is this one.
    [[nodiscard]] std::vector<RoutedConnector*> routesEndingAt(QPointF point, int end) const;

    const LineIndex& lines_;
    std::set<std::tuple<int, double, double>> staleEnds_;
};

} // namespace elbowroom
