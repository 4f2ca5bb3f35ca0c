#include "cli/route_json.h"

#include "io/formats/json_text.h"
#include "model/names.h"
#include "model/quantize.h"
#include "scene/page_layout.h"
#include "scene/text/shape_label.h"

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
        if (connector.keptRoute.size() >= 2)
            json += R"(, "kept": true)";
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

QByteArray textsJson(const Page& page, const PageLayout& layout) {
    QByteArrayList texts;
    const auto add = [&](const QString& owner, const char* role, const QRectF& box) {
        const QRectF rounded = quantized(box);
        const QByteArrayList numbers{numberText(rounded.x()), numberText(rounded.y()),
                                     numberText(rounded.width()), numberText(rounded.height())};
        texts.append("\n {\"of\": " + jsonString(owner) + R"(, "role": ")" + role + R"(", "box": [)" +
                     numbers.join(", ") + "]}");
    };
    for (const Shape& shape : page.shapes)
        if (const std::optional<Caption> caption = captionOf(shape))
            add(shape.id, caption->role == Caption::Role::Title ? "title" : "outside", caption->box);
    for (const Connector& connector : page.connectors)
        for (const QRectF& box : layout.connector(connector.id).labels)
            if (!box.isEmpty())
                add(connector.id, "label", box);
    return '[' + texts.join(',') + "\n]";
}

} // namespace elbowroom
