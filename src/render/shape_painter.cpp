#include "render/shape_painter.h"

#include "layout/polyline.h"
#include "layout/text/shape_label.h"
#include "model/outline.h"
#include "render/text_painter.h"

#include <QPainter>

namespace elbowroom {
namespace {

QBrush fillBrush(const Look& look) {
    return look.fill.none ? QBrush() : QBrush(toQColor(look.fill));
}

QRectF lidOf(const Shape& cylinder) {
    const QRectF& box = cylinder.box;
    return {box.x(), box.y(), box.width(), 2 * featureSize(cylinder.kind, box.size())};
}

/// The lines within the outline.
QPainterPath markingsOf(const Shape& shape) {
    const QRectF& box = shape.box;
    const double feature = featureSize(shape.kind, box.size());
    QPainterPath path;
    if (shape.kind == Kind::Subroutine) {
        for (const double x : {box.left() + feature, box.right() - feature}) {
            path.moveTo(x, box.top());
            path.lineTo(x, box.bottom());
        }
    } else if (shape.kind == Kind::Database) {
        path.arcMoveTo(lidOf(shape), 180);
        path.arcTo(lidOf(shape), 180, 180);
    } else if (shape.kind == Kind::Note) {
        path.moveTo(box.right() - feature, box.top());
        path.lineTo(box.right() - feature, box.top() + feature);
        path.lineTo(box.right(), box.top() + feature);
    }
    return path;
}

/// The band takes the fill, and the body a wash of it, so that members and lines stand out.
void paintBandedContainer(QPainter& painter, const Shape& shape, const Look& look, const QRectF& band) {
    constexpr float washOpacity = 0.22F;
    if (!look.fill.none) {
        QColor wash = toQColor(look.fill);
        painter.fillRect(band, wash);
        wash.setAlphaF(isDark(look.fill) ? washOpacity / 3 : washOpacity);
        painter.fillRect(shape.box, wash);
    }
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(shape.box);
    painter.drawLine(look.titleBand == TitleBand::Top ? band.bottomLeft() : band.topRight(),
                     band.bottomRight());
}

void paintBody(QPainter& painter, const Shape& shape, const Look& look, Detail detail) {
    if (look.fill.none && look.stroke.none)
        return;
    painter.setRenderHint(QPainter::Antialiasing, detail != Detail::Sketch);
    painter.setPen(strokePen(look, detail));
    if (const QRectF band = titleBandArea(shape); !band.isEmpty()) {
        paintBandedContainer(painter, shape, look, band);
        return;
    }
    painter.setBrush(fillBrush(look));
    if (isRectangular(shape.kind) || (detail == Detail::Sketch && shape.kind == Kind::Rounded))
        painter.drawRect(shape.box);
    else
        painter.drawPath(shapePath(shape));
    if (detail == Detail::Sketch)
        return;
    if (const QPainterPath markings = markingsOf(shape); !markings.isEmpty()) {
        painter.setBrush(Qt::NoBrush);
        painter.drawPath(markings);
    }
}

void paintShapeLabel(QPainter& painter, const Shape& shape, const Look& look) {
    const ShapeLabel label = layOutLabel(shape);
    if (!label.turned) {
        paintText(painter, label.text, label.box.topLeft(), look);
        return;
    }
    painter.save();
    painter.translate(label.box.bottomLeft());
    painter.rotate(-90);
    paintText(painter, label.text, {}, look);
    painter.restore();
}

} // namespace

void paintShape(QPainter& painter, const Shape& shape, Detail detail) {
    const Look look = lookOf(shape);
    paintBody(painter, shape, look, detail);
    // Headings stay useful when ordinary text has become too small to read.
    const bool legible = detail == Detail::Full || (detail == Detail::Plain && look.fontSize >= 20);
    if (legible && !shape.label.isEmpty())
        paintShapeLabel(painter, shape, look);
}

void paintShapeBody(QPainter& painter, const Shape& shape, Detail detail) {
    paintBody(painter, shape, lookOf(shape), detail);
}

QRectF paintedBounds(const Shape& shape) {
    const Look look = lookOf(shape);
    // A mitred corner reaches up to two stroke widths out.
    const QRectF body = grownBy(shape.box, look.strokeWidth * (isRectangular(shape.kind) ? 0.5 : 2) + 1);
    if (shape.label.isEmpty())
        return body;
    return body.united(grownBy(layOutLabel(shape).box, look.fontSize / 4));
}

QPainterPath shapePath(const Shape& shape) {
    const QRectF& box = shape.box;
    const double feature = featureSize(shape.kind, box.size());
    QPainterPath path;
    switch (shape.kind) {
    case Kind::Rounded:
    case Kind::Terminator: path.addRoundedRect(box, feature, feature); break;
    case Kind::Ellipse: path.addEllipse(box); break;
    case Kind::Database: path.addRoundedRect(box, box.width() / 2, feature); break;
    default:
        path.addPolygon(QPolygonF(outline(shape.kind, box.size())).translated(box.topLeft()));
        path.closeSubpath();
    }
    return path;
}

} // namespace elbowroom
