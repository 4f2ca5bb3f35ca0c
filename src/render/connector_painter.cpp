#include "render/connector_painter.h"

#include "base/polyline.h"
#include "render/arrowhead.h"
#include "render/route_path.h"
#include "render/text_painter.h"

#include <QPainter>
#include <QPainterPathStroker>

namespace elbowroom {
namespace {

constexpr Colour warningColour{0xd92d20};
constexpr double warningSignRadius = 8;

ResolvedStyle lineLook(const Connector& connector, const ConnectorGeometry& layout) {
    ResolvedStyle look = resolvedStyle(connector);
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

/// A label interrupts its line, so that the text can be read without a backing.
QPainterPath withLabelGaps(QPainterPath path, const ConnectorGeometry& layout) {
    for (const QRectF& label : layout.labels)
        if (!label.isEmpty())
            path = withGap(path, grownBy(label, 1));
    return path;
}

/// The two edges of a band along the path.
QPainterPath edgesOf(const QPainterPath& path, double width) {
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::FlatCap);
    stroker.setJoinStyle(Qt::MiterJoin);
    return stroker.createStroke(path);
}

double blockHeadLength(const ResolvedStyle& look) {
    return 1.2 * look.bandWidth + 8;
}

/// A block arrow: the shaft and its heads as one outline.
QPainterPath bandOf(const ConnectorGeometry& layout, const ResolvedStyle& look) {
    const QPolygonF& points = layout.points;
    QPainterPath heads;
    const auto shaftEnd = [&](Arrow arrow, const QLineF& run) {
        if (arrow == Arrow::None)
            return run.p2();
        const QPointF base = run.p2() - directionOf(run) * std::min(blockHeadLength(look), run.length());
        const QPointF wing = rightOf(directionOf(run)) * (look.bandWidth / 2 + 10);
        heads.addPolygon({{run.p2(), base + wing, base - wing, run.p2()}});
        return base + directionOf(run) * 0.1;
    };
    const QPointF start = shaftEnd(look.startArrow, {points[1], points.first()});
    const QPointF end = shaftEnd(look.endArrow, {points[points.size() - 2], points.last()});
    return edgesOf(routePath(layout, look, start, end), look.bandWidth).united(heads).simplified();
}

void paintStroke(QPainter& painter, const ConnectorGeometry& layout, const ResolvedStyle& look,
                 Detail detail) {
    const QPolygonF& points = layout.points;
    if (look.bandWidth > 0) {
        painter.setBrush(toQColor(look.bodyFill.value_or(noColour), look.fillOpacity));
        painter.drawPath(bandOf(layout, look));
        return;
    }
    const Arrowhead start(look.startArrow, {points[1], points.first()}, look.strokeWidth,
                          look.startArrowSize);
    const Arrowhead end(look.endArrow, {points[points.size() - 2], points.last()}, look.strokeWidth,
                        look.endArrowSize);
    QPainterPath path = routePath(layout, look, start.lineEnd(), end.lineEnd());
    if (detail == Detail::Full)
        path = withLabelGaps(path, layout);
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(look.doubled ? edgesOf(path, 3 + look.strokeWidth) : path);
    const QPen pen = painter.pen();
    if (layout.paintedByOthers[0] == 0)
        start.paint(painter);
    painter.setPen(pen);
    if (layout.paintedByOthers[1] == 0)
        end.paint(painter);
}

void paintLineShadow(QPainter& painter, const ConnectorGeometry& layout, ResolvedStyle look, Detail detail) {
    constexpr QPointF offset(2, 3);
    QPen pen = strokePen(look, detail);
    pen.setColor(QColor::fromRgbF(0, 0, 0, static_cast<float>(0.25 * look.opacity)));
    look.bodyFill.reset();
    painter.setPen(pen);
    painter.translate(offset);
    paintStroke(painter, layout, look, detail);
    painter.translate(-offset);
}

/// How far paint may lie from the route. A jump reaches less far than the warning sign.
double reachOf(const ResolvedStyle& look) {
    const double marks = std::max(Arrowhead::reach(look.strokeWidth, look.startArrowSize),
                                  Arrowhead::reach(look.strokeWidth, look.endArrowSize));
    const double band = look.bandWidth > 0 ? look.bandWidth / 2 + 10 + 2 * look.strokeWidth : 0;
    return std::max({marks, band, warningSignRadius + 2 * look.strokeWidth}) + (look.shadow ? 3 : 0);
}

} // namespace

void paintConnectorLine(QPainter& painter, const Connector& connector, const ConnectorGeometry& layout,
                        Detail detail) {
    const QPolygonF& points = layout.points;
    const ResolvedStyle look = lineLook(connector, layout);
    const QPen pen = strokePen(look, detail);
    if (layout.concealed || points.size() < 2 || (pen.style() == Qt::NoPen && look.bandWidth <= 0))
        return;
    painter.setRenderHint(QPainter::Antialiasing, detail != Detail::Sketch);
    if (detail == Detail::Sketch) {
        painter.setPen(QPen(layout.status == routing::Status::Blocked ? pen.color() : paled(pen.color()), 0));
        painter.drawPolyline(points);
        return;
    }
    if (look.shadow)
        paintLineShadow(painter, layout, look, detail);
    painter.setPen(pen);
    paintStroke(painter, layout, look, detail);
    if (layout.status == routing::Status::Blocked) // Off the middle, where a label may lie.
        paintWarningSign(painter, pointAt(points, {.along = connector.labels.isEmpty() ? 0.5 : 0.2}));
}

void paintConnectorLabels(QPainter& painter, const Connector& connector, const ConnectorGeometry& layout,
                          Detail detail) {
    constexpr double backingRadius = 3;
    if (detail != Detail::Full || layout.concealed || layout.labels.isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < std::min(layout.labels.size(), connector.labels.size()); ++index) {
        const QRectF& box = layout.labels[index];
        const Label& label = connector.labels[index];
        if (box.isEmpty())
            continue;
        if (const std::optional<Colour> backing =
                label.style->fill ? label.style->fill : connector.style->fill) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toQColor(*backing));
            painter.drawRoundedRect(box, backingRadius, backingRadius);
        }
        paintLabel(painter, connector, label, box);
    }
}

QRectF lineBounds(const Connector& connector, const ConnectorGeometry& layout) {
    return grownBy(layout.points.boundingRect(), reachOf(lineLook(connector, layout)));
}

QList<QRectF> paintedParts(const Connector& connector, const ConnectorGeometry& layout) {
    const ResolvedStyle look = lineLook(connector, layout);
    if (look.curved)
        return {lineBounds(connector, layout) | labelBounds(layout)};
    QList<QRectF> parts;
    for (qsizetype index = 1; index < layout.points.size(); ++index)
        parts.append(
            grownBy(boundsOf(QLineF(layout.points[index - 1], layout.points[index])), reachOf(look)));
    if (const QRectF labels = labelBounds(layout); !labels.isNull())
        parts.append(labels);
    return parts;
}

QRectF labelBounds(const ConnectorGeometry& layout) {
    QRectF bounds;
    for (const QRectF& box : layout.labels)
        if (!box.isEmpty())
            bounds |= grownBy(box, 2);
    return bounds;
}

} // namespace elbowroom
