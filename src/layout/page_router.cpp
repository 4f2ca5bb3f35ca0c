#include "layout/page_router.h"

#include "model/outline.h"

namespace elbowroom {
namespace {

routing::Role roleOf(const Shape& shape) {
    if (shape.group)
        return routing::Role::Ghost;
    return shape.kind == Kind::Container ? routing::Role::Container : routing::Role::Solid;
}

routing::End routingEnd(const End& end) {
    if (!end.shape)
        return {.point = {end.point.x(), end.point.y()}};
    return {.shape = end.shape->toStdString(), .side = end.side, .at = end.at};
}

} // namespace

routing::Shape toRouting(const Shape& shape) {
    const QRectF& box = shape.box;
    routing::Shape result{.box = {box.x(), box.y(), box.width(), box.height()},
                          .role = roleOf(shape),
                          .pointed = shape.kind == Kind::Decision};
    if (!isRectangular(shape.kind))
        for (const QPointF point : outline(shape.kind, box.size()))
            result.outline.push_back({point.x(), point.y()});
    return result;
}

routing::Connector toRouting(const Connector& connector) {
    routing::Connector result{routingEnd(connector.from), routingEnd(connector.to), connector.route};
    for (const Via& via : connector.via)
        result.via.push_back({via.x, via.y});
    return result;
}

PageChange additionOf(const Page& page) {
    return {.shapes = page.shapes, .connectors = page.connectors};
}

void applyChange(routing::Router& router, const PageChange& change) {
    for (const QString& id : change.removedConnectors)
        router.removeConnector(id.toStdString());
    for (const QString& id : change.removedShapes)
        router.removeShape(id.toStdString());
    for (const Shape& shape : change.shapes)
        router.setShape(shape.id.toStdString(), toRouting(shape));
    for (const Connector& connector : change.connectors)
        router.setConnector(connector.id.toStdString(), toRouting(connector));
}

routing::Router routerFor(const Page& page, const routing::Settings& settings) {
    routing::Router router(settings);
    applyChange(router, additionOf(page));
    return router;
}

} // namespace elbowroom
