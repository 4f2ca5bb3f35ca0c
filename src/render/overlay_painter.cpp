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
    const bool broad = overlay == Overlay::Straightened;
    QPen pen = overlayPen(overlayTint(overlay, broad ? 95 : 255), broad ? 5 : 1.5, units);
    if (!broad)
        pen.setDashPattern({2.5, 2.5});
    if (units == OverlayUnits::Screen)
        pen.setCapStyle(Qt::SquareCap);
    return pen;
}

/// Qt paints separate lines with square caps many times faster than it strokes a polyline.
QList<QLineF> segmentsOf(const QPolygonF& points) {
    QList<QLineF> segments;
    for (qsizetype index = 1; index < points.size(); ++index)
        segments.append({points[index - 1], points[index]});
    return segments;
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
        paintZones(painter, {inner});
    } else if (overlay == Overlay::Explored) {
        const QPointF step(inner.width() / 3, -inner.height() / 4);
        paintExplored(painter, {middle - step, middle, middle + step}, box);
    } else {
        const QPolygonF step(
            {inner.bottomLeft(), {middle.x(), inner.bottom()}, {middle.x(), inner.top()}, inner.topRight()});
        paintStages(painter, overlay, {{QString(), RouteStages{step, step}}}, OverlayUnits::Page);
    }
}

void paintZones(QPainter& painter, const QList<QRectF>& zones, OverlayUnits units) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(overlayPen(overlayTint(Overlay::Zones, 150), 1, units));
    painter.setBrush(overlayTint(Overlay::Zones, 14));
    painter.drawRects(zones);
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
                 OverlayUnits units) {
    QStringList ids = stages.keys();
    ids.sort(); // A picture must not depend on the order of a hash.
    const bool smooth =
        units == OverlayUnits::Page || detailAt(painter.worldTransform().m11()) != Detail::Sketch;
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    painter.setPen(smooth ? stagePen(overlay, units) : overlayPen(overlayColour(overlay), 1, units));
    painter.setBrush(Qt::NoBrush);
    for (const QString& id : std::as_const(ids)) {
        const RouteStages& stage = *stages.constFind(id);
        const QPolygonF& points = overlay == Overlay::Raw ? stage.raw : stage.straightened;
        if (units == OverlayUnits::Page)
            painter.drawPolyline(points);
        else
            painter.drawLines(segmentsOf(points));
    }
}

} // namespace elbowroom
