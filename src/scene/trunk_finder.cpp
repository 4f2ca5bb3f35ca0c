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

/// One with a label placed by hand goes first, since only the painter can leave a gap for it.
bool paintsBefore(const RoutedConnector* a, const RoutedConnector* b) {
    const auto isPlain = [](const RoutedConnector* route) {
        return std::ranges::none_of(route->labels,
                                    [](const LabelRequest& label) { return label.place.has_value(); });
    };
    return isPlain(a) != isPlain(b) ? isPlain(b) : a->id < b->id;
}

/// What one route has in common with the others that end where it does.
struct TrunkShare {
    double shared = 0;
    double painted = 0; ///< By a route that comes earlier.
    QList<qsizetype> junctions;
};

/// Walks outward from the common end, one segment at a time, with the routes that still run together. A hub's
/// thousands of connectors are too many to compare in pairs.
std::vector<TrunkShare> sharesOf(const std::vector<RoutedConnector*>& routes, int end) {
    using Ray =
        std::tuple<std::uint32_t, double, double>; // What the routes came along, and their direction now.
    std::vector<TrunkShare> shares(routes.size());
    std::vector<double> passed(routes.size());
    std::map<Ray, std::vector<std::size_t>> bundles;
    const auto segmentOf = [&](std::size_t route, qsizetype step) {
        const QPolygonF& points = routes[route]->layout.points;
        return QLineF(pointFromEnd(points, end, step - 1), pointFromEnd(points, end, step));
    };
    const auto join = [&](std::uint32_t origin, std::size_t route, qsizetype step) {
        const QPointF direction = directionOf(segmentOf(route, step));
        bundles[{origin, direction.x(), direction.y()}].push_back(route);
    };
    for (std::size_t route = 0; route < routes.size(); ++route)
        join(*routes[route]->trunkGroup, route, 1);
    for (qsizetype step = 1; !bundles.empty(); ++step) {
        std::uint32_t corners = 0;
        for (const auto& [ray, bundle] : std::exchange(bundles, {})) {
            std::map<double, std::vector<std::size_t>> byLength;
            double longestEarlier = 0;
            for (const std::size_t route : bundle) {
                const double length = segmentOf(route, step).length();
                if (longestEarlier > 0)
                    shares[route].painted = passed[route] + std::min(length, longestEarlier);
                longestEarlier = std::max(longestEarlier, length);
                byLength[length].push_back(route);
            }
            for (const auto& [length, turning] : bundle.size() > 1 ? byLength : decltype(byLength)()) {
                const bool isLongest = length == longestEarlier;
                const double reach =
                    isLongest && turning.size() == 1 ? std::prev(byLength.end(), 2)->first : length;
                const auto goesOn = [&](std::size_t route) { return step < routes[route]->segmentCount(); };
                const auto turnsAsFirst = [&](std::size_t route) {
                    return goesOn(route) && goesOn(turning[0]) &&
                           directionOf(segmentOf(route, step + 1)) ==
                               directionOf(segmentOf(turning[0], step + 1));
                };
                const bool parts = !isLongest || !std::ranges::all_of(turning, turnsAsFirst);
                ++corners;
                for (const std::size_t route : turning) {
                    shares[route].shared = passed[route] + reach;
                    passed[route] += length;
                    QList<qsizetype>& junctions = shares[route].junctions;
                    if (goesOn(route) && parts)
                        junctions.insert(end == 0 ? junctions.size() : 0,
                                         indexFromEnd(routes[route]->layout.points, end, step));
                    if (goesOn(route))
                        join(corners, route, step + 1);
                }
            }
        }
    }
    return shares;
}

bool mayShare(const RoutedConnector& route) {
    return route.trunkGroup && route.layout.status != routing::Status::Blocked;
}

} // namespace

void TrunkFinder::add(RoutedConnector& route) {
    route.shared = {};
    for (int end = 0; end < 2 && mayShare(route); ++end)
        routesByEnd_[markStale(route, end)].push_back(&route);
}

void TrunkFinder::remove(RoutedConnector& route) {
    for (int end = 0; end < 2 && mayShare(route); ++end)
        std::erase(routesByEnd_[markStale(route, end)], &route);
}

TrunkFinder::EndPlace TrunkFinder::markStale(const RoutedConnector& route, int end) {
    const QPointF point = pointFromEnd(route.layout.points, end, 0);
    return *staleEnds_.emplace(end, point.x(), point.y()).first;
}

RouteSet TrunkFinder::update() {
    RouteSet changed;
    for (const EndPlace& place : std::exchange(staleEnds_, {})) {
        const int end = std::get<int>(place);
        std::vector<RoutedConnector*>& routes = routesByEnd_[place];
        if (routes.empty()) {
            routesByEnd_.erase(place);
            continue;
        }
        std::ranges::sort(routes, paintsBefore);
        const std::vector<TrunkShare> shares = sharesOf(routes, end);
        for (std::size_t index = 0; index < routes.size(); ++index) {
            const auto& [shared, painted, junctions] = shares[index];
            RoutedConnector& route = *routes[index];
            if (route.shared.at(end) != shared || route.layout.paintedByOthers.at(end) != painted ||
                route.layout.junctions.at(end) != junctions)
                changed.insert(&route);
            route.layout.junctions.at(end) = junctions;
            route.shared.at(end) = shared;
            route.layout.paintedByOthers.at(end) = painted;
        }
    }
    return changed;
}

} // namespace elbowroom
