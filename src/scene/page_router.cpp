#include "scene/page_router.h"

#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "scene/text/shape_label.h"

#include <QHashFunctions>

namespace elbowroom {
namespace {

routing::Role roleOf(const Shape& shape) {
    if (shape.group)
        return routing::Role::Ghost;
    const bool holdsOthers = typeOf(shape).purpose == Purpose::Container && !shape.collapsed;
    return holdsOthers ? routing::Role::Container : routing::Role::Solid;
}

routing::End routingEnd(const End& end) {
    if (!end.shape)
        return {.point = {end.point.x(), end.point.y()}};
    return {.shape = end.shape->toStdString(), .side = end.side, .at = end.at};
}

routing::Box routingBox(const QRectF& box) {
    return {box.x(), box.y(), box.width(), box.height()};
}

/// No shape has this id, since the byte in front does not occur in UTF-8.
std::string captionId(const std::string& shape) {
    return '\xff' + shape;
}

void setShape(routing::Router& router, const Shape& shape) {
    const std::string id = shape.id.toStdString();
    router.setShape(id, toRouting(shape));
    if (const std::optional<Caption> caption = captionOf(shape))
        router.setShape(captionId(id), {routingBox(caption->box), routing::Role::Soft});
    else
        router.removeShape(captionId(id));
}

} // namespace

std::optional<std::uint32_t> trunkGroupOf(const Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    if (!look.trunk || look.doubled || look.bandWidth > 0)
        return std::nullopt;
    return static_cast<std::uint32_t>(qHashMulti(0, look.stroke.rgb, look.stroke.none, look.strokeWidth,
                                                 look.strokeOpacity, static_cast<int>(look.dash),
                                                 look.dashPattern, static_cast<int>(look.startArrow),
                                                 static_cast<int>(look.endArrow), look.curved));
}

routing::Shape toRouting(const Shape& shape) {
    routing::Shape result{.box = routingBox(boundsOf(shape)),
                          .role = roleOf(shape),
                          .pointed = typeOf(shape).form == Form::Diamond,
                          .flow = shape.flow};
    if (!isRectangular(shape))
        for (const QPointF point : outline(shape))
            result.outline.push_back({point.x(), point.y()});
    return result;
}

routing::Connector toRouting(const Connector& connector) {
    routing::Connector result{routingEnd(connector.from), routingEnd(connector.to), connector.route};
    for (const Via& via : connector.via)
        result.via.push_back({via.x, via.y});
    result.trunkGroup = trunkGroupOf(connector);
    for (const QPointF point : connector.keptRoute)
        result.kept.push_back({point.x(), point.y()});
    return result;
}

PageChange additionOf(const Page& page) {
    return {.shapes = page.shapes, .connectors = page.connectors, .properties = propertiesOf(page)};
}

void applyChange(routing::Router& router, const PageChange& change) {
    if (change.properties)
        router.setConventions({change.properties->flow, change.properties->trunks});
    for (const QString& id : change.removedConnectors)
        router.removeConnector(id.toStdString());
    for (const QString& id : change.removedShapes) {
        router.removeShape(id.toStdString());
        router.removeShape(captionId(id.toStdString()));
    }
    for (const Shape& shape : change.shapes)
        setShape(router, shape);
    for (const Connector& connector : change.connectors)
        router.setConnector(connector.id.toStdString(), toRouting(connector));
}

routing::Router routerFor(const Page& page, const routing::Settings& settings) {
    routing::Router router(settings);
    applyChange(router, additionOf(page));
    return router;
}

} // namespace elbowroom
