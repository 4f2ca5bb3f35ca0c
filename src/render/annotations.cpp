#include "render/annotations.h"

#include "base/polyline.h"
#include "model/outline.h"

#include <QPainter>

#include <cmath>

namespace elbowroom {
namespace {

AnnotationSink* annotationSinkOf(const QPainter& painter) {
    return dynamic_cast<AnnotationSink*>(painter.device());
}

/// Upright strips that cover the route closely, also where it slants.
QList<QRectF> stripsAlong(const QPolygonF& route) {
    constexpr double reach = 4;
    constexpr int piecesOfASlant = 8;
    QList<QRectF> strips;
    for (qsizetype index = 1; index < route.size(); ++index) {
        const QLineF leg(route[index - 1], route[index]);
        const int pieces = std::min(std::abs(leg.dx()), std::abs(leg.dy())) > 2 * reach ? piecesOfASlant : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const QRectF strip(leg.pointAt(1.0 * piece / pieces), leg.pointAt((piece + 1.0) / pieces));
            strips.append(grownBy(strip.normalized(), reach));
        }
    }
    return strips;
}

} // namespace

void announcePage(const QPainter& painter, const Page& page) {
    if (AnnotationSink* sink = annotationSinkOf(painter))
        sink->beginPage(page);
}

ItemScope::ItemScope(const QPainter& painter, const Shape& shape) : sink_(annotationSinkOf(painter)) {
    if (sink_)
        sink_->beginItem(painter, {shape.id, shape.extras->link, shape.extras->tooltip, {boundsOf(shape)}});
}

ItemScope::ItemScope(const QPainter& painter, const Connector& connector, const QPolygonF& route)
    : sink_(annotationSinkOf(painter)) {
    if (sink_)
        sink_->beginItem(
            painter, {connector.id, connector.extras->link, connector.extras->tooltip, stripsAlong(route)});
}

ItemScope::ItemScope(const QPainter& painter, const Connector& connector, const QList<QRectF>& labels)
    : sink_(labels.isEmpty() ? nullptr : annotationSinkOf(painter)) {
    if (sink_)
        sink_->beginItem(
            painter, {connector.id + "-label", connector.extras->link, connector.extras->tooltip, labels});
}

ItemScope::~ItemScope() {
    if (sink_)
        sink_->endItem();
}

} // namespace elbowroom
