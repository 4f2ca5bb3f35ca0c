#pragma once

#include "base/polyline.h"
#include "scene/connector_geometry.h"

#include <functional>

namespace elbowroom {

using plane::Parting;

/// `end` is 0 for their starts and 1 for their last points.
Parting partingOf(const QPolygonF& a, const QPolygonF& b, int end);

/// Calls `visit(a, b, end, parting)` for each pair of routes, by their indexes, that run as one line from an
/// end.
void forEachSharedEnd(const QList<QPolygonF>& routes,
                      const std::function<void(qsizetype, qsizetype, int, const Parting&)>& visit);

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
