#include "arrange/route_cost.h"

#include "model/crossings.h"
#include "model/matching.h"
#include "model/proximity.h"
#include "model/visibility.h"
#include "scene/ambiguities.h"

#include <set>

namespace elbowroom {
namespace {

constexpr double pixelsPerBend = 200;
constexpr double crossingCost = 6;
constexpr double ambiguityCost = 8;
constexpr double tightCost = 2;
constexpr double mixedSideCost = 2;

/// The sides at which one connector arrives and another leaves.
double countMixedSides(const Page& shown, const PageRoutes& routes) {
    const auto shapes = byId(shown.shapes);
    std::set<std::pair<const Shape*, Side>> left;
    std::set<std::pair<const Shape*, Side>> reached;
    for (const Connector& connector : shown.connectors) {
        const QPolygonF& route = routes.connector(connector.id).points;
        if (const Shape* source = shapes.value(connector.from.shape.value_or(QString())))
            left.emplace(source, sideNearest(*source, route.first()));
        if (const Shape* target = shapes.value(connector.to.shape.value_or(QString())))
            reached.emplace(target, sideNearest(*target, route.last()));
    }
    return static_cast<double>(
        std::ranges::count_if(left, [&](const auto& side) { return reached.contains(side); }));
}

} // namespace

double costOfRoutes(const Page& shown, const PageRoutes& routes) {
    double cost = ambiguityCost * static_cast<double>(ambiguitiesOf(shown, routes).size()) +
                  mixedSideCost * countMixedSides(shown, routes);
    const CrossingFinder shapes(shown);
    BoxIndex<QLineF> segments;
    std::set<std::pair<int, int>> crossings; // By place, so that a trunk counts once.
    for (const Connector& connector : shown.connectors) {
        const ConnectorGeometry& route = routes.connector(connector.id);
        cost += bendCount(route.points) + polylineLength(route.points) / pixelsPerBend +
                (route.status == routing::Status::Ok ? 0 : tightCost);
        if (connector.route != RouteStyle::Orthogonal)
            cost += crossingCost * static_cast<double>(shapes.crossedBy(connector, route.points, 2).size());
        for (qsizetype i = 1; i < route.points.size(); ++i) {
            const QLineF segment(route.points[i - 1], route.points[i]);
            segments.visit(boundsOf(segment), [&](const QLineF& other) {
                if (const std::optional<QPointF> point = crossingOf(segment, other))
                    crossings.emplace(qRound(point->x()), qRound(point->y()));
            });
            segments.insert(boundsOf(segment), segment);
        }
    }
    return cost + crossingCost * static_cast<double>(crossings.size());
}

double costOfRoutes(const Page& page, const routing::Settings& settings, const Task& task) {
    const Page shown = shownPage(page);
    PageRoutes routes(shown, settings);
    routes.update(task.forRouter());
    task.check();
    return costOfRoutes(shown, routes);
}

} // namespace elbowroom
