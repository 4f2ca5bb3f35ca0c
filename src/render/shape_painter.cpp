#include "render/shape_painter.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "model/shape_type.h"
#include "render/image_painter.h"
#include "render/text_painter.h"
#include "scene/text/table_text.h"

#include <QCoreApplication>
#include <QLinearGradient>
#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr QPointF shadowOffset(2, 3);
constexpr double shadowOpacity = 0.25;

QTransform rotationOf(const Shape& shape) {
    const QPointF centre = shape.box.center();
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(shape.pose.rotation)
        .translate(-centre.x(), -centre.y());
}

/// Calls paint(const Shape&) with the shape upright and the painter rotated in its place.
template <class PaintUpright>
void paintRotated(QPainter& painter, const Shape& shape, PaintUpright paint) {
    if (shape.pose.rotation == 0) {
        paint(shape);
        return;
    }
    Shape upright = shape;
    upright.pose.rotation = 0;
    painter.save();
    painter.setTransform(rotationOf(shape), true);
    paint(upright);
    painter.restore();
}

/// Paints a shape that is not rotated, all but its label.
class BodyPainter {
public:
    BodyPainter(QPainter& painter, const Shape& shape, const ResolvedStyle& look, Detail detail)
        : painter_(painter), shape_(shape), look_(look), detail_(detail) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing, detail_ != Detail::Sketch);
        const Artwork& art = *shape_.art;
        const QRectF band = art.drawing.figures.isEmpty() ? titleBandArea(shape_) : QRectF();
        if (look_.shadow && detail_ != Detail::Sketch)
            paintShadow(band);
        if (shape_.kind == Kind::Table && art.drawing.figures.isEmpty())
            paintTable(band);
        else if (!band.isEmpty())
            paintBanded(band, laneBodyColour());
        else if (isPlainBox())
            paintBox();
        else
            paintFigures();
        if (!art.image.isNull())
            paintPicture();
        else if (!art.stencil.isEmpty())
            paintPlaceholder(art.stencil.section(u'.', -1).replace(u'_', u' '));
    }

private:
    [[nodiscard]] bool isPlainBox() const {
        const Artwork& art = *shape_.art;
        if (detail_ == Detail::Sketch)
            return isBoxLike(shape_.kind) && art.drawing.figures.isEmpty();
        return isRectangular(shape_) && typeOf(shape_).lines.empty() && !art.symbol && art.markers.isEmpty();
    }

    [[nodiscard]] QBrush fillBrush(const QRectF& area) const {
        if (look_.fill.none)
            return {};
        const QColor fill = toQColor(look_.fill, look_.fillOpacity);
        if (look_.gradient.none || detail_ == Detail::Sketch)
            return fill;
        const Flow way = look_.gradientDirection;
        const bool backward = way == Flow::Up || way == Flow::Left;
        QLinearGradient gradient(area.topLeft(),
                                 plane::isHorizontal(way) ? area.topRight() : area.bottomLeft());
        gradient.setColorAt(backward ? 1 : 0, fill);
        gradient.setColorAt(backward ? 0 : 1, toQColor(look_.gradient, look_.fillOpacity));
        return gradient;
    }

    [[nodiscard]] QBrush brushOf(const Figure& figure) const {
        if (figure.fill == Paint(Ink::Fill))
            return fillBrush(shape_.box);
        const Colour colour = resolvedStyle(figure, look_).fill;
        return colour.none ? QBrush() : QBrush(toQColor(colour, look_.fillOpacity));
    }

    [[nodiscard]] QPen penOf(const Figure& figure) const {
        return strokePen(resolvedStyle(figure, look_), detail_);
    }

    void draw(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
        if (pen.style() == Qt::NoPen && brush.style() == Qt::NoBrush)
            return;
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawPath(path);
    }

    void paintBox() {
        if (look_.fill.none && look_.stroke.none)
            return;
        painter_.setPen(strokePen(look_, detail_));
        painter_.setBrush(fillBrush(shape_.box));
        painter_.drawRect(shape_.box);
    }

    void paintFigures() {
        for (const Figure& figure : figuresOf(shape_))
            draw(toPainterPath(figure.path), penOf(figure), brushOf(figure));
    }

    /// A filled body casts the shadow, or else its lines do.
    void paintShadow(const QRectF& band) {
        const QList<Figure> figures = figuresOf(shape_);
        if (figures.isEmpty())
            return;
        const QColor shade = toQColor(Colour(), shadowOpacity * look_.fillOpacity);
        const QPainterPath body = toPainterPath(figures.first().path).translated(shadowOffset);
        const bool seeThrough =
            shape_.kind == Kind::Container && !band.isEmpty() && look_.bodyFill.value_or(noColour).none;
        QPen pen = penOf(figures.first());
        pen.setColor(shade);
        if (seeThrough || brushOf(figures.first()).style() == Qt::NoBrush)
            draw(body, pen, {});
        else
            draw(body, Qt::NoPen, shade);
    }

    /// Unless it has a colour of its own, the body takes a wash of the band's.
    [[nodiscard]] QColor laneBodyColour() const {
        if (look_.bodyFill)
            return toQColor(*look_.bodyFill, look_.fillOpacity);
        return toQColor(look_.fill, look_.fillOpacity * washOf(look_.fill));
    }

    /// An entity, which has columns, gets a faint line between rows. A class has lines only between
    /// compartments.
    void paintTable(const QRectF& band) {
        paintBanded(band, toQColor(tableBodyFill(shape_), look_.fillOpacity));
        const ResolvedStyle style = cellStyle(shape_);
        if (detail_ != Detail::Sketch && strokePen(look_, detail_).style() != Qt::NoPen) {
            const QPen rule = strokePen(look_, detail_);
            const QPen faint(toQColor(look_.stroke, 0.25 * look_.strokeOpacity), 1, Qt::SolidLine,
                             Qt::FlatCap);
            const bool hasColumns = columnCount(shape_) > 1;
            const QList<QRectF> rows = rowAreas(shape_);
            for (qsizetype row = 1; row < rows.size(); ++row) {
                painter_.setPen(shape_.rows[row].ruled ? rule : faint);
                if (shape_.rows[row].ruled || hasColumns)
                    painter_.drawLine(rows[row].topLeft(), rows[row].topRight());
            }
        }
        if (isLegible(painter_, style.fontSize, detail_))
            for (const QList<ShapeLabel>& row : layOutCells(shape_))
                for (const ShapeLabel& cell : row)
                    paintLabel(painter_, cell, style);
    }

    void paintBanded(const QRectF& band, const QColor& body) {
        const QPainterPath border = toPainterPath(figuresOf(shape_).first().path);
        const auto fill = [&](const QRectF& part, const QBrush& brush) {
            QPainterPath path;
            path.addRect(part);
            if (!part.isEmpty())
                draw(cornerRadius(shape_) > 0 ? path & border : path, Qt::NoPen, brush);
        };
        if (body.alpha() > 0)
            fill(bodyArea(shape_), body);
        fill(band, fillBrush(band));
        const QPen pen = strokePen(look_, detail_);
        draw(border, pen, {});
        if (!band.isEmpty() && band != shape_.box && pen.style() != Qt::NoPen)
            painter_.drawLine(look_.titleBand == TitleBand::Left ? band.topRight() : band.bottomLeft(),
                              band.bottomRight());
    }

    void paintPicture() {
        const Artwork& art = *shape_.art;
        const QRectF& box = shape_.box;
        const QRectF share = art.imageArea.value_or(QRectF(0, 0, 1, 1));
        const QRectF area(box.x() + share.x() * box.width(), box.y() + share.y() * box.height(),
                          share.width() * box.width(), share.height() * box.height());
        const Pose& pose = shape_.pose;
        const QSizeF size = pose.turns % 2 == 0 ? area.size() : area.size().transposed();
        painter_.save();
        painter_.setOpacity(painter_.opacity() * look_.opacity);
        painter_.translate(area.center());
        painter_.scale(pose.flipH ? -1 : 1, pose.flipV ? -1 : 1);
        painter_.rotate(90 * pose.turns);
        const Colour ink = look_.stroke.none ? look_.fontColor : look_.stroke;
        const bool painted =
            paintImage(painter_, art, {-QPointF(size.width(), size.height()) / 2, size}, ink);
        painter_.restore();
        if (!painted)
            paintPlaceholder(QCoreApplication::translate("ShapePainter", "unreadable image"));
    }

    /// Says in small letters what the box stands for, where the label leaves room.
    void paintPlaceholder(const QString& name) {
        constexpr Colour grey{0x7b8794};
        constexpr double lineHeight = 11;
        const auto shows = [](Colour colour) { return !colour.none && colour != paperColour; };
        if (!shows(look_.fill) && !shows(look_.stroke)) {
            painter_.setPen(QPen(toQColor(grey), 1, Qt::DotLine));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(shape_.box);
        }
        if (detail_ != Detail::Full)
            return;
        QRectF area = shape_.box;
        if (shape_.kind == Kind::Container)
            area.setTop(area.bottom() - lineHeight);
        else if (const QRectF label = layOutLabel(shape_).box;
                 !shape_.label.isEmpty() && label.intersects(area))
            area.setTop(label.bottom());
        const Shape caption{.kind = Kind::Process,
                            .box = area,
                            .label = name,
                            .style = Style{.fontColor = isDark(look_.fill) ? paperColour : Colour{0x52606d},
                                           .fontSize = 9,
                                           .italic = true}};
        if (area.height() >= lineHeight && grownBy(area, 1).contains(layOutLabel(caption).box))
            paintLabel(painter_, caption);
    }

    QPainter& painter_;
    const Shape& shape_;
    const ResolvedStyle& look_;
    Detail detail_;
};

/// Paints the plus sign that marks a collapsed shape.
void paintCollapsedSign(QPainter& painter, const Shape& shape, const ResolvedStyle& look) {
    const QRectF box = foldSignArea(shape);
    painter.setPen(QPen(toQColor(look.fontColor, 0.7), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    for (const QPointF arm : {QPointF(box.width() * 0.3, 0), QPointF(0, box.height() * 0.3)})
        painter.drawLine(box.center() - arm, box.center() + arm);
}

void paintShapeParts(QPainter& painter, const Shape& shape, Detail detail, bool withLabel) {
    const ResolvedStyle look = resolvedStyle(shape);
    paintRotated(painter, shape, [&](const Shape& upright) {
        BodyPainter(painter, upright, look, detail).paint();
        if (upright.collapsed && detail != Detail::Sketch)
            paintCollapsedSign(painter, upright, look);
        if (withLabel && !upright.label.isEmpty() && isLegible(painter, look.fontSize, detail))
            paintLabel(painter, upright);
    });
}

} // namespace

void paintShape(QPainter& painter, const Shape& shape, Detail detail) {
    paintShapeParts(painter, shape, detail, true);
}

void paintShapeBody(QPainter& painter, const Shape& shape, Detail detail) {
    paintShapeParts(painter, shape, detail, false);
}

QRectF paintedBounds(const Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    QRectF bounds = boundsOf(shape);
    double strokeWidth = look.strokeWidth;
    if (!shape.art->drawing.figures.isEmpty()) {
        for (const Figure& figure : figuresOf(shape)) {
            bounds |= toPainterPath(figure.path).controlPointRect();
            strokeWidth = std::max(strokeWidth, figure.strokeWidth.value_or(0));
        }
    }
    // A mitred corner reaches up to two stroke widths out.
    bounds = grownBy(bounds, strokeWidth * (isRectangular(shape) ? 0.5 : 2) + 1 + (look.shadow ? 4 : 0));
    if (shape.label.isEmpty())
        return bounds;
    const ShapeLabel label = layOutLabel(shape);
    return bounds | rotationOf(shape).mapRect(label.clip.value_or(grownBy(label.box, look.fontSize / 4)));
}

} // namespace elbowroom
