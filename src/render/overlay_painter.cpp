#include "render/overlay_painter.h"

#include "base/polyline.h"
#include "render/paint_style.h"
#include "render/pixel_boxes.h"

#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr int zoneInsideAlpha = 14;
constexpr int zoneBorderAlpha = 150;
constexpr double dotWidth = 5;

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

void paintZonesOnScreen(QPainter& painter, const QList<QRectF>& zones) {
    PixelBoxes insides(painter);
    PixelBoxes borders(painter);
    for (const QRectF& zone : zones) {
        if (const std::optional<QRect> box = insides.inView(zone)) {
            const QRect inside = box->adjusted(1, 1, -1, -1);
            insides.add(inside);
            for (const QRect& side : QRegion(*box) - inside)
                borders.add(side);
        }
    }
    insides.fill(overlayTint(Overlay::Zones, zoneInsideAlpha));
    borders.fill(overlayTint(Overlay::Zones, zoneBorderAlpha));
}

void paintStageOnScreen(QPainter& painter, Overlay overlay, const QList<QPolygonF>& lines) {
    PixelBoxes boxes(painter);
    for (const QPolygonF& line : lines) {
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QLineF segment(line[index - 1], line[index]);
            const std::optional<QRect> box = boxes.inView(boundsOf(segment));
            if (box && segment.dx() != 0 && segment.dy() != 0)
                painter.drawLine(segment);
            else if (box && overlay == Overlay::Raw)
                boxes.addDashes(box->adjusted(-1, -1, 0, 0));
            else if (box)
                boxes.add(box->adjusted(-3, -3, 2, 2));
        }
    }
    boxes.fill(painter.pen().color());
}

/// A dot is copied far faster than it is stroked.
void stampDots(QPainter& painter, const QPolygonF& points, const QColor& colour) {
    constexpr int size = 6;
    const double ratio = painter.device()->devicePixelRatio();
    QImage dot(QSize(size, size) * ratio, QImage::Format_ARGB32_Premultiplied);
    dot.setDevicePixelRatio(ratio);
    dot.fill(Qt::transparent);
    QPainter dotPainter(&dot);
    dotPainter.setRenderHint(QPainter::Antialiasing);
    dotPainter.setPen(overlayPen(colour, dotWidth, OverlayUnits::Page));
    dotPainter.drawPoint(QPointF(size, size) / 2);
    dotPainter.end();
    const QTransform toView = painter.worldTransform();
    painter.setWorldTransform({});
    for (const QPointF point : points)
        painter.drawImage(toView.map(point).toPoint() - QPoint(size, size) / 2, dot);
    painter.setWorldTransform(toView);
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
        paintZones(painter, {inner}, OverlayUnits::Page);
    } else if (overlay == Overlay::Explored) {
        const QPointF step(inner.width() / 3, -inner.height() / 4);
        paintExplored(painter, {middle - step, middle, middle + step}, box, OverlayUnits::Page);
    } else {
        const QPolygonF step(
            {inner.bottomLeft(), {middle.x(), inner.bottom()}, {middle.x(), inner.top()}, inner.topRight()});
        paintStages(painter, overlay, {{QString(), RouteStages{step, step}}}, OverlayUnits::Page);
    }
}

void paintZones(QPainter& painter, const QList<QRectF>& zones, OverlayUnits units) {
    if (units == OverlayUnits::Screen)
        return paintZonesOnScreen(painter, zones);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(overlayPen(overlayTint(Overlay::Zones, zoneBorderAlpha), 1, units));
    painter.setBrush(overlayTint(Overlay::Zones, zoneInsideAlpha));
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
        QPen pen = overlayPen(overlayTint(Overlay::Explored, 220 - 17 * shade), smooth ? dotWidth : 3, units);
        pen.setCapStyle(smooth ? Qt::RoundCap : Qt::SquareCap);
        painter.setPen(pen);
        if (units == OverlayUnits::Screen && smooth && !shown.isEmpty())
            stampDots(painter, shown, pen.color());
        else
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
    QList<QPolygonF> lines;
    for (const QString& id : std::as_const(ids))
        lines.append(overlay == Overlay::Raw ? stages.constFind(id)->raw
                                             : stages.constFind(id)->straightened);
    if (units == OverlayUnits::Screen && smooth)
        return paintStageOnScreen(painter, overlay, lines);
    for (const QPolygonF& line : std::as_const(lines))
        painter.drawPolyline(line);
}

} // namespace elbowroom
