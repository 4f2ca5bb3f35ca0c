#include "app/route_json.h"

#include "formats/json_text.h"
#include "model/names.h"

namespace elbowroom {
namespace {

QByteArray pointsJson(const std::vector<routing::Point>& points) {
    QByteArrayList pairs;
    for (const auto [x, y] : points)
        pairs.append('[' + numberText(x) + ", " + numberText(y) + ']');
    return '[' + pairs.join(", ") + ']';
}

} // namespace

QByteArray routesJson(const Page& page, const routing::Router& router, RouteDetail detail) {
    QByteArray json = "[";
    for (const Connector& connector : page.connectors) {
        const std::string id = connector.id.toStdString();
        const routing::Route& route = router.route(id);
        json += json.size() > 1 ? ",\n " : "\n ";
        json += R"({"id": )" + jsonString(connector.id) + R"(, "status": ")" + nameOf(route.status).data() +
                R"(", "points": )" + pointsJson(route.points);
        if (detail == RouteDetail::Stages) {
            const routing::Stages stages = router.stages(id);
            json += R"(, "raw": )" + pointsJson(stages.raw) + R"(, "straightened": )" +
                    pointsJson(stages.straightened) + R"(, "expanded": )" +
                    QByteArray::number(stages.expanded);
        }
        json += '}';
    }
    return json + "\n]";
}

} // namespace elbowroom
