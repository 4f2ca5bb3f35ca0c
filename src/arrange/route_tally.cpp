#include "arrange/route_tally.h"

#include "scene/page_router.h"

#include <QLineF>

#include <set>

namespace elbowroom {

RouteTally tallyRoutes(const Page& page) {
    routing::Router router = routerFor(page, {});
    router.update();
    RouteTally tally;
    QList<QRectF> level;
    QList<QRectF> upright;
    for (const Connector& connector : page.connectors) {
        const std::vector<routing::Point>& points = router.route(connector.id.toStdString()).points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const QLineF segment(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y);
            tally.length += segment.length();
            tally.bends += i > 1;
            (segment.dy() == 0 ? level : upright).append(QRectF(segment.p1(), segment.p2()).normalized());
        }
    }
    std::set<std::pair<double, double>> crossings;
    for (const QRectF& one : std::as_const(level))
        for (const QRectF& other : std::as_const(upright))
            if (one.left() < other.x() && other.x() < one.right() && other.top() < one.y() &&
                one.y() < other.bottom())
                crossings.emplace(other.x(), one.y());
    tally.crossings = static_cast<int>(crossings.size());
    return tally;
}

} // namespace elbowroom
