#include "ui/canvas/adornments.h"

#include "model/outline.h"
#include "model/resolved_style.h"
#include "render/dark_variant.h"
#include "render/shape_painter.h"

#include <QPainter>

namespace elbowroom {
namespace {

constexpr unsigned guideRgb = 0xe8467c;
constexpr unsigned targetRgb = 0x18a058;
constexpr double adornmentReach = 12; ///< In screen pixels, of the largest handle.
constexpr qsizetype manyMarks = 400;  ///< Past this, plain fast lines are drawn.

QColor tint(unsigned rgb, int alpha = 255) {
    QColor colour(rgb);
    colour.setAlpha(alpha);
    return colour;
}

/// Paints the disc of a round button, and leaves the pen ready for its sign.
void paintDisc(QPainter& painter, QPointF centre, double radius, bool active) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(active ? tint(accentRgb) : tint(0xdbe7fc, 235));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(active ? QColor(Qt::white) : tint(accentRgb), radius * 0.175, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
}

void paintArrowHandle(QPainter& painter, QPointF centre, Side side, bool active) {
    paintDisc(painter, centre, 9, active);
    const QPointF ahead = outward(side) * 4;
    const QPointF aside(ahead.y() * 0.85, ahead.x() * 0.85);

    painter.drawLine(centre - ahead, centre + ahead);
    painter.drawPolyline(QPolygonF{centre + aside, centre + ahead, centre - aside});
}

void paintRotateHandle(QPainter& painter, QPointF centre, bool active) {
    paintDisc(painter, centre, 7.5, active);
    painter.drawArc(squareAround(centre, 4), 30 * 16, 290 * 16);
    painter.drawPolyline(QPolygonF({{4, -4.6}, {3.8, -1.6}, {0.9, -1.8}}).translated(centre));
}

void paintFoldHandle(QPainter& painter, QPointF centre, bool expands, bool active) {
    painter.drawRoundedRect(squareAround(centre, 6.5), 2, 2);
    painter.setPen(QPen(active ? QColor(Qt::white) : tint(accentRgb), 1.4));
    painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    if (expands)
        painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
}

void paintHandle(QPainter& painter, const Handle& handle, QPointF centre, bool active) {
    painter.setPen(QPen(tint(accentRgb), 1.4));
    painter.setBrush(active ? tint(accentRgb) : QColor(Qt::white));
    switch (handle.role) {
    case Handle::Role::Resize:
        painter.setPen(QPen(tint(accentRgb), 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(
            squareAround(QPointF(std::floor(centre.x()) + 0.5, std::floor(centre.y()) + 0.5), 4));
        break;
    case Handle::Role::Divider: break;
    case Handle::Role::RowGrip:
        for (const double y : {-3.0, 0.0, 3.0})
            painter.drawLine(centre + QPointF(-3.5, y), centre + QPointF(3.5, y));
        break;
    case Handle::Role::Rotate: paintRotateHandle(painter, centre, active); break;
    case Handle::Role::Collapse:
    case Handle::Role::Expand:
        paintFoldHandle(painter, centre, handle.role == Handle::Role::Expand, active);
        break;
    case Handle::Role::Arrow: paintArrowHandle(painter, centre, handle.side, active); break;
    case Handle::Role::Port: painter.drawEllipse(centre, active ? 4.5 : 2.8, active ? 4.5 : 2.8); break;
    case Handle::Role::From:
    case Handle::Role::To: painter.drawEllipse(centre, 4.5, 4.5); break;
    case Handle::Role::Segment:
        painter.setPen(QPen(Qt::white, 1.2));
        painter.setBrush(tint(accentRgb));
        painter.drawEllipse(centre, 4, 4);
    }
}

void paintGuide(QPainter& painter, const QLineF& line, bool isGap) {
    painter.setPen(QPen(tint(guideRgb), 1));
    painter.drawLine(line);
    if (!isGap)
        return;
    const QPointF tick = onAxis(across(mainAxis(line)), 5);
    for (const QPointF end : {line.p1(), line.p2()})
        painter.drawLine(end - tick, end + tick);
    for (const double shift : {-2.0, 2.0}) {
        const QPointF middle = line.center() + onAxis(mainAxis(line), shift);
        painter.drawLine(middle - tick, middle + tick);
    }
}

/// Outlines the shapes and traces the connectors, but leaves their labels clear.
void paintMarks(QPainter& painter, const Workspace& workspace, const Selection& items, const QRectF& visible,
                const QPen& pen, double margin) {
    const QTransform toViewport = painter.worldTransform();
    const bool few = items.size() < manyMarks;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(few ? pen : QPen(pen.color(), 0));
    painter.setBrush(Qt::NoBrush);
    for (const QString& id : items.shapes) {
        if (const Shape& shape = *workspace.document.shape(id); boxesMeet(boundsOf(shape), visible)) {
            const QRectF box = grownBy(toViewport.mapRect(shape.box), margin);
            painter.setWorldTransform(
                QTransform::fromTranslate(box.center().x(), box.center().y()).rotate(shape.pose.rotation));
            painter.drawRect(box.translated(-box.center()));
        }
    }
    painter.setWorldTransform({});
    if (few)
        painter.setPen(QPen(tint(pen.color().rgb(), 70), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QString& id : items.connectors) {
        const ConnectorGeometry* route = workspace.route(id);
        if (!route || route->concealed || !boxesMeet(route->points.boundingRect(), visible))
            continue;
        for (const QRectF& label : few ? route->labels : QList<QRectF>())
            painter.setClipRegion(QRegion(painter.viewport()) - toViewport.mapRect(label).toAlignedRect(),
                                  Qt::IntersectClip);
        painter.drawPolyline(toViewport.map(route->points));
    }
    painter.restore();
}

} // namespace

QList<Shape> pinnedTitles(const Document& document, const QRectF& view) {
    QList<Shape> titles;
    for (const Axis axis : bothAxes) {
        const double edge = extentOf(view, axis).start;
        const QRectF border(view.topLeft(), axis == Qt::Horizontal ? view.bottomLeft() : view.topRight());
        for (const Shape* shape : document.shapesIn(border)) {
            const QRectF band = shape->role ? titleBandArea(*shape) : QRectF();
            if (band.isEmpty() ||
                (resolvedStyle(*shape).titleBand == TitleBand::Left) != (axis == Qt::Horizontal))
                continue;
            const Extent taken = extentOf(band, axis);
            const double shift = std::min(edge - taken.start, extentOf(shape->box, axis).end - taken.end);
            if (shift > 0)
                titles.emplaceBack(*shape).box = band.translated(onAxis(axis, shift));
        }
    }
    return titles;
}

void paintAdornments(QPainter& painter, const Workspace& workspace, const Interaction& interaction,
                     const QRectF& visible, bool darkens) {
    const Feedback feedback = interaction.feedback();
    const QList<Handle> handles = interaction.handles() + feedback.ports;
    const Selection& selection = workspace.document.selection();
    painter.save();
    const auto paintAsShown = [&](const Shape& shape) {
        paintShape(painter, darkens ? darkVariant(shape) : shape);
    };
    for (const QString& id : feedback.lifted)
        if (const Shape& shape = *workspace.document.shape(id); workspace.document.visibility().shows(shape))
            paintAsShown(shape);
    if (feedback.ghost) {
        painter.setOpacity(0.75);
        paintAsShown(*feedback.ghost);
        painter.setOpacity(1);
    }
    paintMarks(painter, workspace, selection, visible, {tint(accentRgb), 1.4},
               handles.isEmpty() || selection.shapes.size() > 1 ? 2.5 : 0);
    paintMarks(painter, workspace, feedback.targets, visible, {tint(targetRgb), 2}, 3);

    const QTransform toViewport = painter.worldTransform();
    painter.setWorldTransform({});
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Guide& guide : feedback.guides)
        paintGuide(painter, toViewport.map(guide.line), guide.isGap);
    if (!feedback.band.isNull()) {
        painter.setPen(tint(accentRgb));
        painter.setBrush(tint(accentRgb, 24));
        painter.drawRect(toViewport.mapRect(feedback.band));
    }
    QPolygonF selectionFrame;
    for (const Handle& handle : handles)
        if (handle.owner.isEmpty())
            selectionFrame.append(toViewport.map(handle.position));
    painter.setPen(QPen(tint(accentRgb), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(selectionFrame);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<Handle> active =
        feedback.activePort ? feedback.activePort : interaction.hoveredHandle();
    for (const Handle& handle : handles)
        paintHandle(painter, handle, toViewport.map(handle.position), handle == active);
    painter.restore();
}

QRectF adornedArea(const Workspace& workspace, const Interaction& interaction) {
    const Feedback feedback = interaction.feedback();
    QRectF area = workspace.boundsOf(workspace.document.selection()) | workspace.boundsOf(feedback.targets) |
                  feedback.band;
    for (const Handle& handle : interaction.handles() + feedback.ports)
        area |= squareAround(handle.position, 1);
    for (const Guide& guide : feedback.guides)
        area |= boundsOf(guide.line);
    if (feedback.ghost)
        area |= paintedBounds(*feedback.ghost);
    return area.isNull() ? area : grownBy(area, workspace.pixels(adornmentReach));
}

} // namespace elbowroom
