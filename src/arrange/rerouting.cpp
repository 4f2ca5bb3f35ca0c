#include "arrange/rerouting.h"

#include "base/polyline.h"
#include "model/visibility.h"
#include "scene/page_router.h"

namespace elbowroom {

Routes routesOn(const Page& page, const routing::Settings& settings, const Task& task) {
    const Page shown = shownPage(page);
    routing::Router router = routerFor(shown, settings);
    router.update(task.forRouter());
    task.check();
    Routes routes;
    for (const Connector& connector : shown.connectors)
        routes[connector.id] = toQt(router.route(connector.id.toStdString()).points);
    return routes;
}

void makeOrthogonal(Connector& connector) {
    connector.route = RouteStyle::Orthogonal;
    connector.keptRoute.clear();
    connector.via.clear();
    if (connector.style->curved == true) { // A curve would cut the corners that keep the route clear.
        connector.style.edit().curved.reset();
        connector.style.edit().rounded = true;
    }
}

void keepBends(Connector& connector, const QList<QPointF>& route) {
    connector.route = RouteStyle::Straight;
    connector.via.clear();
    for (qsizetype i = 1; i + 1 < route.size(); ++i)
        connector.via.append({route[i].x(), route[i].y()});
    connector.keptRoute.clear();
}

} // namespace elbowroom
