#include "render/overlay_painter.h"

#include "layout/polyline.h"
#include "render/paint_style.h"

#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

QColor overlayTint(Overlay overlay, int alpha) {
    QColor colour = overlayColour(overlay);
    colour.setAlpha(alpha);
    return colour;
}

QPen overlayPen(const QColor& colour, double width, OverlayUnits units) {
    QPen pen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(units == OverlayUnits::Screen);
    return pen;
}

/// The stages often coincide with each other and with the final route, so one is a broad
/// highlight and the other a thin dashed line, and all three show.
QPen stagePen(Overlay overlay, OverlayUnits units) {
    if (overlay == Overlay::Straightened)
        return overlayPen(overlayTint(overlay, 95), 5, units);
    QPen pen = overlayPen(overlayColour(overlay), 1.5, units);
    pen.setDashPattern({2.5, 2.5});
    return pen;
}

/// Fine work on many thousands of marks would cost more than the rest of the frame.
bool worthSmoothing(qsizetype marks) {
    return marks < 1500;
}

} // namespace

QColor overlayColour(Overlay overlay) {
    switch (overlay) {
    case Overlay::Zones: return {0xe0, 0x55, 0x7a};
    case Overlay::Explored: return {0x7c, 0x4d, 0xdb};
    case Overlay::Raw: return {0xf0, 0x78, 0x00};
    case Overlay::Straightened: return {0x00, 0xa8, 0x84};
    }
    return {};
}

void paintOverlaySwatch(QPainter& painter, Overlay overlay, const QRectF& box) {
    const QRectF inner = grownBy(box, -2.5);
    const QPointF middle = inner.center();
    if (overlay == Overlay::Zones) {
        paintZones(painter, {inner}, box);
    } else if (overlay == Overlay::Explored) {
        const QPointF step(inner.width() / 3, -inner.height() / 4);
        paintExplored(painter, {middle - step, middle, middle + step}, box);
    } else {
        const QPolygonF step(
            {inner.bottomLeft(), {middle.x(), inner.bottom()}, {middle.x(), inner.top()}, inner.topRight()});
        paintStages(painter, overlay, {{QString(), RouteStages{step, step}}}, box);
    }
}

void paintZones(QPainter& painter, const QList<QRectF>& zones, const QRectF& visible, OverlayUnits units) {
    QList<QRectF> shown;
    std::ranges::copy_if(zones, std::back_inserter(shown),
                         [&](const QRectF& zone) { return boxesMeet(zone, visible); });
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(overlayPen(overlayTint(Overlay::Zones, 150), 1, units));
    painter.setBrush(overlayTint(Overlay::Zones, 14));
    painter.drawRects(shown);
}

void paintExplored(QPainter& painter, const QList<QPointF>& nodes, const QRectF& visible,
                   OverlayUnits units) {
    constexpr int shades = 8;
    const bool smooth = worthSmoothing(nodes.size());
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    for (int shade = 0; shade < shades; ++shade) {
        QPolygonF shown;
        for (qsizetype index = nodes.size() * shade / shades; index < nodes.size() * (shade + 1) / shades;
             ++index)
            if (visible.contains(nodes[index]))
                shown.append(nodes[index]);
        QPen pen = overlayPen(overlayTint(Overlay::Explored, 220 - 17 * shade), smooth ? 5 : 3, units);
        pen.setCapStyle(smooth ? Qt::RoundCap : Qt::SquareCap);
        painter.setPen(pen);
        painter.drawPoints(shown);
    }
}

void paintStages(QPainter& painter, Overlay overlay, const QHash<QString, RouteStages>& stages,
                 const QRectF& visible, OverlayUnits units) {
    std::vector<std::pair<QStringView, const QPolygonF*>> shown;
    for (auto entry = stages.cbegin(); entry != stages.cend(); ++entry) {
        const QPolygonF& points = overlay == Overlay::Raw ? entry->raw : entry->straightened;
        if (boxesMeet(points.boundingRect(), visible))
            shown.emplace_back(entry.key(), &points);
    }
    // Not by what is shown, or a part that is painted again would look different from the rest.
    const bool smooth =
        worthSmoothing(stages.size()) || detailAt(painter.worldTransform().m11()) != Detail::Sketch;
    if (units == OverlayUnits::Page) // An exported file must not depend on the order of a hash.
        std::ranges::sort(shown);
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    painter.setPen(smooth ? stagePen(overlay, units) : overlayPen(overlayColour(overlay), 1, units));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [id, points] : shown)
        painter.drawPolyline(*points);
}

} // namespace elbowroom
