#include "scene/trunk_finder.h"

#include <utility>

namespace elbowroom {
namespace {

QPointF pointFromEnd(const RoutedConnector& route, int end, qsizetype index) {
    const QPolygonF& points = route.layout.points;
    return points[end == 0 ? index : points.size() - 1 - index];
}

/// How far two routes that end at one point run together from there.
double sharedLength(const RoutedConnector& a, const RoutedConnector& b, int end) {
    double length = 0;
    for (qsizetype index = 0; index < std::min(a.segmentCount(), b.segmentCount()); ++index) {
        const QLineF own(pointFromEnd(a, end, index), pointFromEnd(a, end, index + 1));
        const QLineF other(pointFromEnd(b, end, index), pointFromEnd(b, end, index + 1));
        if (directionOf(own) != directionOf(other))
            break;
        length += std::min(own.length(), other.length());
        if (own.p2() != other.p2())
            break;
    }
    return length;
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

void TrunkFinder::add(RoutedConnector& route) {
    route.shared = {};
    markEnds(route);
}

void TrunkFinder::markEnds(const RoutedConnector& route) {
    for (int end = 0; end < 2 && route.trunkGroup; ++end)
        staleEnds_.emplace(end, pointFromEnd(route, end, 0).x(), pointFromEnd(route, end, 0).y());
}

std::vector<RoutedConnector*> TrunkFinder::routesEndingAt(QPointF point, int end) const {
    std::vector<RoutedConnector*> routes;
    lines_.visit({point, point}, [&](RoutePart part) {
        RoutedConnector& route = *part.route;
        if (route.trunkGroup && part.index == (end == 0 ? 0 : route.segmentCount() - 1) &&
            route.layout.status != routing::Status::Blocked && pointFromEnd(route, end, 0) == point)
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
        for (std::size_t later = 1; later < routes.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (routes[earlier]->trunkGroup != routes[later]->trunkGroup)
                    continue;
                const double length = sharedLength(*routes[earlier], *routes[later], end);
                shared[earlier] = std::max(shared[earlier], length);
                shared[later] = painted[later] = std::max(painted[later], length);
            }
        }
        for (std::size_t index = 0; index < routes.size(); ++index) {
            RoutedConnector& route = *routes[index];
            if (route.shared.at(end) != shared[index] ||
                route.layout.paintedByOthers.at(end) != painted[index])
                changed.insert(&route);
            route.shared.at(end) = shared[index];
            route.layout.paintedByOthers.at(end) = painted[index];
        }
    }
    return changed;
}

} // namespace elbowroom
