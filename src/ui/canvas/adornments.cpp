#include "ui/canvas/adornments.h"

#include "model/outline.h"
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

void paintArrowHandle(QPainter& painter, QPointF centre, Side side, bool active) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(active ? tint(accentRgb) : tint(0xdbe7fc, 235));
    painter.drawEllipse(centre, 9, 9);
    const QPointF ahead = outward(side) * 4;
    const QPointF aside(ahead.y() * 0.85, ahead.x() * 0.85);
    painter.setPen(
        QPen(active ? QColor(Qt::white) : tint(accentRgb), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(centre - ahead, centre + ahead);
    painter.drawPolyline(QPolygonF{centre + aside, centre + ahead, centre - aside});
}

void paintRotateHandle(QPainter& painter, QPointF centre, bool active) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(active ? tint(accentRgb) : tint(0xdbe7fc, 235));
    painter.drawEllipse(centre, 7.5, 7.5);
    painter.setPen(
        QPen(active ? QColor(Qt::white) : tint(accentRgb), 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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

void paintRotatedRect(QPainter& painter, const QRectF& box, double rotation) {
    if (rotation == 0)
        painter.drawRect(box);
    else
        painter.drawPolygon(QTransform()
                                .rotate(rotation)
                                .map(QPolygonF(box.translated(-box.center())))
                                .translated(box.center()));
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

/// Leaves the gaps clear, as the connectors do for their labels.
void paintLinesBetween(QPainter& painter, const QList<QPolygonF>& lines, const QList<QRectF>& gaps,
                       const QTransform& toViewport) {
    QRegion open = painter.viewport();
    for (const QRectF& gap : gaps)
        open -= toViewport.mapRect(gap).toAlignedRect();
    painter.save();
    painter.setClipRegion(open, Qt::IntersectClip);
    for (const QPolygonF& line : lines)
        painter.drawPolyline(toViewport.map(line));
    painter.restore();
}

} // namespace

Adornments::Adornments(const Workspace& workspace, const Interaction& interaction, const QRectF& visible)
    : selected_(mark(workspace, workspace.document.selection(), visible)),
      handles_(interaction.handles()),
      activeHandle_(interaction.hoveredHandle()),
      feedback_(interaction.feedback()) {
    targets_ = mark(workspace, feedback_.targets, visible);
    handles_ += feedback_.ports;
    if (feedback_.activePort)
        activeHandle_ = feedback_.activePort;
}

Adornments::Marked Adornments::mark(const Workspace& workspace, const Selection& items,
                                    const QRectF& visible) {
    Marked marked;
    for (const QString& id : items.shapes)
        if (const Shape* shape = workspace.document.shape(id);
            shape && boxesMeet(boundsOf(*shape), visible)) {
            marked.boxes.append(shape->box);
            marked.rotations.append(shape->pose.rotation);
        }
    for (const QString& id : items.connectors)
        if (const ConnectorLayout* route = workspace.route(id);
            route && boxesMeet(route->points.boundingRect(), visible)) {
            marked.routes.append(route->points);
            marked.labels += route->labels;
        }
    return marked;
}

void Adornments::paint(QPainter& painter) const {
    painter.save();
    if (feedback_.ghost) {
        painter.setOpacity(0.75);
        paintShape(painter, *feedback_.ghost);
        painter.setOpacity(1);
    }
    const QTransform toViewport = painter.worldTransform();
    painter.setWorldTransform({});
    const auto paintMarks = [&](const Marked& marked, unsigned rgb, double width, double margin) {
        const bool few = marked.boxes.size() + marked.routes.size() < manyMarks;
        painter.setRenderHint(QPainter::Antialiasing, few);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(few ? QPen(tint(rgb, 70), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                           : QPen(tint(rgb), 0));
        paintLinesBetween(painter, marked.routes, few ? marked.labels : QList<QRectF>(), toViewport);
        painter.setPen(QPen(tint(rgb), few ? width : 0));
        for (qsizetype index = 0; index < marked.boxes.size(); ++index)
            paintRotatedRect(painter, grownBy(toViewport.mapRect(marked.boxes[index]), margin),
                             marked.rotations[index]);
    };
    paintMarks(selected_, accentRgb, 1.4, handles_.isEmpty() || selected_.boxes.size() > 1 ? 2.5 : 0);
    paintMarks(targets_, targetRgb, 2, 3);

    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Guide& guide : feedback_.guides)
        paintGuide(painter, toViewport.map(guide.line), guide.isGap);
    if (!feedback_.band.isNull()) {
        painter.setPen(tint(accentRgb));
        painter.setBrush(tint(accentRgb, 24));
        painter.drawRect(toViewport.mapRect(feedback_.band));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Handle& handle : handles_)
        paintHandle(painter, handle, toViewport.map(handle.position), handle == activeHandle_);
    painter.restore();
}

QRectF Adornments::bounds(double zoom) const {
    QList<QRectF> areas = selected_.boxes + targets_.boxes;
    const QList<double> rotations = selected_.rotations + targets_.rotations;
    for (qsizetype index = 0; index < areas.size(); ++index)
        if (rotations[index] != 0)
            areas[index] = boundsOf({.box = areas[index], .pose = {.rotation = rotations[index]}});
    for (const QPolygonF& route : selected_.routes + targets_.routes)
        areas.append(route.boundingRect());
    for (const Handle& handle : handles_)
        areas.append(squareAround(handle.position, 0));
    for (const Guide& guide : feedback_.guides)
        areas.append(QRectF(guide.line.p1(), guide.line.p2()).normalized());
    if (!feedback_.band.isNull())
        areas.append(feedback_.band);
    if (feedback_.ghost)
        areas.append(paintedBounds(*feedback_.ghost));

    const double reach = adornmentReach / zoom;
    QRectF all;
    for (const QRectF& area : std::as_const(areas))
        all |= grownBy(area, reach);
    return all;
}

} // namespace elbowroom
