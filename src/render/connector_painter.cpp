#include "render/connector_painter.h"

#include "layout/polyline.h"
#include "render/arrowhead.h"
#include "render/route_path.h"
#include "render/text_painter.h"

#include <QPainter>

namespace elbowroom {
namespace {

constexpr Colour warningColour{0xd92d20};
constexpr double warningSignRadius = 8;

Look lineLook(const Connector& connector, const ConnectorLayout& layout) {
    Look look = lookOf(connector);
    if (layout.status == routing::Status::Blocked) {
        look.stroke = warningColour;
        look.strokeWidth = std::max(look.strokeWidth, 1.5);
        look.dash = Dash::Dashed;
    }
    return look;
}

/// A hairline is far wider than the line that it stands for, and would drown the shapes.
QColor paled(const QColor& colour) {
    return {(colour.red() + 255) / 2, (colour.green() + 255) / 2, (colour.blue() + 255) / 2};
}

/// An exclamation mark, since colour alone does not reach every reader or every printer.
void paintWarningSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(toQColor(warningColour));
    painter.drawEllipse(centre, warningSignRadius, warningSignRadius);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(0, 4), centre + QPointF(0, 0.5));
    painter.drawLine(centre + QPointF(0, 3.9), centre + QPointF(0, 4));
}

} // namespace

void paintConnectorLine(QPainter& painter, const Connector& connector, const ConnectorLayout& layout,
                        Detail detail) {
    const QPolygonF& points = layout.points;
    const Look look = lineLook(connector, layout);
    const QPen pen = strokePen(look, detail);
    if (points.size() < 2 || pen.style() == Qt::NoPen)
        return;
    painter.setRenderHint(QPainter::Antialiasing, detail != Detail::Sketch);
    if (detail == Detail::Sketch) {
        painter.setPen(QPen(layout.status == routing::Status::Blocked ? pen.color() : paled(pen.color()), 0));
        painter.drawPolyline(points);
        return;
    }
    painter.setPen(pen);
    const Arrowhead start(look.startArrow, {points[1], points.first()}, look.strokeWidth);
    const Arrowhead end(look.endArrow, {points[points.size() - 2], points.last()}, look.strokeWidth);
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(routePath(layout, look, start.lineEnd(), end.lineEnd()));
    start.paint(painter);
    end.paint(painter);
    if (layout.status == routing::Status::Blocked) // Off the middle, where a label may lie.
        paintWarningSign(painter, pointAt(points, {.along = connector.labels.isEmpty() ? 0.5 : 0.2}));
}

void paintConnectorLabels(QPainter& painter, const Connector& connector, const ConnectorLayout& layout,
                          Detail detail) {
    constexpr double backingRadius = 3;
    if (detail != Detail::Full || layout.labels.isEmpty())
        return;
    const Look look = lookOf(connector);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < std::min(layout.labels.size(), connector.labels.size()); ++index) {
        const QRectF& box = layout.labels[index];
        if (box.isEmpty())
            continue;
        if (!look.fill.none) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toQColor(look.fill));
            painter.drawRoundedRect(box, backingRadius, backingRadius);
        }
        const TextBlock text = connectorLabelText(connector.labels[index].text, look);
        paintText(painter, text, box.center() - QPointF(text.size.width(), text.size.height()) / 2, look);
    }
}

QRectF lineBounds(const Connector& connector, const ConnectorLayout& layout) {
    return grownBy(layout.points.boundingRect(), Arrowhead::reach(lineLook(connector, layout).strokeWidth));
}

QRectF labelBounds(const ConnectorLayout& layout) {
    QRectF bounds;
    for (const QRectF& box : layout.labels)
        if (!box.isEmpty())
            bounds |= grownBy(box, 2);
    return bounds;
}

} // namespace elbowroom
