#include "scene/trunk_finder.h"

#include <map>
#include <utility>

namespace elbowroom {
namespace {

qsizetype indexFromEnd(const QPolygonF& route, int end, qsizetype index) {
    return end == 0 ? index : route.size() - 1 - index;
}

QPointF pointFromEnd(const QPolygonF& route, int end, qsizetype index) {
    return route[indexFromEnd(route, end, index)];
}

/// Adds the corner of `route` that lies where it parts from another, if it turns there.
void addJunction(QList<qsizetype>& corners, const QPolygonF& route, int end, const Parting& parting) {
    const qsizetype corner = indexFromEnd(route, end, parting.segments);
    if (corner > 0 && corner + 1 < route.size() && route[corner] == toQt(parting.point) &&
        !corners.contains(corner))
        corners.insert(std::ranges::lower_bound(corners, corner), corner);
}

/// One with a label placed by hand goes first, since only the painter can leave a gap for it.
bool paintsBefore(const RoutedConnector* a, const RoutedConnector* b) {
    const auto isPlain = [](const RoutedConnector* route) {
        return std::ranges::none_of(route->labels,
                                    [](const LabelRequest& label) { return label.place.has_value(); });
    };
    return isPlain(a) != isPlain(b) ? isPlain(b) : a->id < b->id;
}

} // namespace

Parting partingOf(const QPolygonF& a, const QPolygonF& b, int end) {
    return plane::partingOf(a, b, end, [](QPointF point) { return toPlane(point); });
}

void forEachSharedEnd(const QList<QPolygonF>& routes,
                      const std::function<void(qsizetype, qsizetype, int, const Parting&)>& visit) {
    std::map<std::tuple<int, double, double>, QList<qsizetype>> byEnd;
    for (qsizetype later = 0; later < routes.size(); ++later) {
        for (int end = 0; end < 2 && routes[later].size() >= 2; ++end) {
            const QPointF point = pointFromEnd(routes[later], end, 0);
            QList<qsizetype>& mates = byEnd[{end, point.x(), point.y()}];
            for (const qsizetype earlier : std::as_const(mates))
                if (const Parting parting = partingOf(routes[earlier], routes[later], end);
                    parting.length > 0)
                    visit(earlier, later, end, parting);
            mates.append(later);
        }
    }
}

QList<QList<qsizetype>> junctionsOf(const QList<QPolygonF>& routes) {
    QList<QList<qsizetype>> corners(routes.size());
    forEachSharedEnd(routes, [&](qsizetype a, qsizetype b, int end, const Parting& parting) {
        for (const qsizetype route : {a, b})
            addJunction(corners[route], routes[route], end, parting);
    });
    return corners;
}

void TrunkFinder::add(RoutedConnector& route) {
    route.shared = {};
    markEnds(route);
}

void TrunkFinder::markEnds(const RoutedConnector& route) {
    for (int end = 0; end < 2 && route.trunkGroup; ++end)
        staleEnds_.emplace(end, pointFromEnd(route.layout.points, end, 0).x(),
                           pointFromEnd(route.layout.points, end, 0).y());
}

std::vector<RoutedConnector*> TrunkFinder::routesEndingAt(QPointF point, int end) const {
    std::vector<RoutedConnector*> routes;
    lines_.visit({point, point}, [&](RoutePart part) {
        RoutedConnector& route = *part.route;
        if (route.trunkGroup && part.index == (end == 0 ? 0 : route.segmentCount() - 1) &&
            route.layout.status != routing::Status::Blocked &&
            pointFromEnd(route.layout.points, end, 0) == point)
            routes.push_back(&route);
    });
    std::ranges::sort(routes, paintsBefore);
    return routes;
}

RouteSet TrunkFinder::update() {
    RouteSet changed;
    for (const auto& [end, x, y] : std::exchange(staleEnds_, {})) {
        const std::vector<RoutedConnector*> routes = routesEndingAt({x, y}, end);
        std::vector<double> shared(routes.size());
        std::vector<double> painted(routes.size());
        std::vector<QList<qsizetype>> junctions(routes.size());
        for (std::size_t later = 1; later < routes.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (routes[earlier]->trunkGroup != routes[later]->trunkGroup)
                    continue;
                const Parting parting =
                    partingOf(routes[earlier]->layout.points, routes[later]->layout.points, end);
                for (const std::size_t each : {earlier, later})
                    addJunction(junctions[each], routes[each]->layout.points, end, parting);
                shared[earlier] = std::max(shared[earlier], parting.length);
                shared[later] = painted[later] = std::max(painted[later], parting.length);
            }
        }
        for (std::size_t index = 0; index < routes.size(); ++index) {
            RoutedConnector& route = *routes[index];
            if (route.shared.at(end) != shared[index] ||
                route.layout.paintedByOthers.at(end) != painted[index] ||
                route.layout.junctions.at(end) != junctions[index])
                changed.insert(&route);
            route.layout.junctions.at(end) = junctions[index];
            route.shared.at(end) = shared[index];
            route.layout.paintedByOthers.at(end) = painted[index];
        }
    }
    return changed;
}

} // namespace elbowroom
