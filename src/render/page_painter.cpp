#include "render/page_painter.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "render/connector_painter.h"
#include "render/dark_variant.h"
#include "render/shape_painter.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace elbowroom {
namespace {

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

void paintPage(QPainter& painter, const Page& page, const QList<ZIndex>& items,
               const PagePaintOptions& options) {
    auto* sink = dynamic_cast<AnnotationSink*>(painter.device());
    const auto annotated = [&](const auto& item, const char* suffix, const auto& areas, const auto& paint) {
        const Extras& extras = *item.extras;
        const bool reacts = !extras.link.isEmpty() || !extras.tooltip.isEmpty();
        if (sink)
            sink->beginItem(painter, {item.id + QLatin1String(suffix), extras.link, extras.tooltip,
                                      reacts ? areas() : QList<QRectF>()});
        if (options.dark)
            paint(darkVariant(item));
        else
            paint(item);
        if (sink)
            sink->endItem();
    };
    // The labels of consecutive connectors wait for the last of their lines, which might cross them.
    QList<std::pair<const Connector*, const ConnectorGeometry*>> waiting;
    const auto paintWaitingLabels = [&] {
        for (const auto& one : std::exchange(waiting, {}))
            annotated(
                *one.first, "-label", [&] { return one.second->labels; },
                [&](const Connector& shown) {
                    paintConnectorLabels(painter, shown, *one.second, options.detail);
                });
    };
    for (const ZIndex item : items) {
        if (!item.isConnector) {
            paintWaitingLabels();
            const Shape& shape = page.shapes[item.position];
            const auto paint = options.editedShape == shape.id ? paintShapeBody : paintShape;
            annotated(
                shape, "", [&] { return QList{boundsOf(shape)}; },
                [&](const Shape& shown) { paint(painter, shown, options.detail); });
        } else if (const ConnectorGeometry* layout = options.layoutOf(item.position)) {
            const Connector& connector = page.connectors[item.position];
            annotated(
                connector, "", [&] { return stripsAlong(layout->points); },
                [&](const Connector& shown) { paintConnectorLine(painter, shown, *layout, options.detail); });
            if (!layout->labels.isEmpty())
                waiting.append({&connector, layout});
        }
    }
    paintWaitingLabels();
}

} // namespace elbowroom
