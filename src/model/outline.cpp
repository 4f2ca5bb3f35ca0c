#include "model/outline.h"

#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/symbols.h"
#include "model/table.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace elbowroom {
namespace {

using Polygon = QList<QPointF>;

QPointF rotatedAbout(QPointF centre, double degrees, QPointF point) {
    if (degrees == 0)
        return point;
    // Rounded, so that a right angle is exact.
    const auto exact = [](double value) { return std::round(value * 1e12) / 1e12; };
    const double cosine = exact(std::cos(degrees / 180 * std::numbers::pi));
    const double sine = exact(std::sin(degrees / 180 * std::numbers::pi));
    const QPointF arm = point - centre;
    return centre + QPointF(arm.x() * cosine - arm.y() * sine, arm.x() * sine + arm.y() * cosine);
}

/// The size that the paths are drawn at, before they are turned into the box.
QSizeF drawnSize(const Shape& shape) {
    return shape.pose.turns % 2 == 0 ? shape.box.size() : shape.box.size().transposed();
}

/// Takes a point of a path into the box.
QPointF turnedAndFlipped(const Shape& shape, QPointF point) {
    const Pose& pose = shape.pose;
    QSizeF size = drawnSize(shape);
    for (int turn = 0; turn < pose.turns; ++turn) {
        point = {size.height() - point.y(), point.x()};
        size.transpose();
    }
    return shape.box.topLeft() + QPointF(pose.flipH ? size.width() - point.x() : point.x(),
                                         pose.flipV ? size.height() - point.y() : point.y());
}

Path posed(const Shape& shape, const Path& path) {
    return path.mapped([&](QPointF point) { return rotatedWith(shape, turnedAndFlipped(shape, point)); });
}

Path pathOfType(const Shape& shape, std::string_view text) {
    return parsePath(text, drawnSize(shape), featureSize(shape)).value_or(Path());
}

QPointF scaledTo(QSizeF size, QPointF share) {
    return {share.x() * size.width(), share.y() * size.height()};
}

Path ownPath(const Shape& shape, const Figure& figure) {
    return figure.path.mapped([&](QPointF share) { return scaledTo(drawnSize(shape), share); });
}

Path bodyPath(const Shape& shape) {
    const QList<Figure>& own = shape.art->drawing.figures;
    return own.isEmpty() ? withRoundCorners(pathOfType(shape, typeOf(shape).body), cornerRadius(shape))
                         : ownPath(shape, own.first());
}

Polygon cornersOf(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

/// Whether the polygon nearly fills the box. Connectors do not end on one that does not, such as an
/// actor's head.
bool fillsBox(const Polygon& polygon, QSizeF size) {
    constexpr double slack = 0.15;
    if (polygon.size() < 3)
        return false;
    const QRectF bounds = QPolygonF(polygon).boundingRect();
    const auto spans = [](double start, double end, double length) {
        return std::abs(start) <= slack * length && std::abs(end - length) <= slack * length;
    };
    return spans(bounds.left(), bounds.right(), size.width()) &&
           spans(bounds.top(), bounds.bottom(), size.height());
}

/// The x of every place where the polygon meets the horizontal line at `y`.
QList<double> crossingsAt(const Polygon& polygon, double y) {
    constexpr double slack = 1e-6;
    QList<double> found;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF a = polygon[index];
        const QPointF b = polygon[(index + 1) % polygon.size()];
        if (std::abs(a.y() - y) < slack)
            found.append(a.x());
        else if ((a.y() < y) != (b.y() < y))
            found.append(std::lerp(a.x(), b.x(), (y - a.y()) / (b.y() - a.y())));
    }
    return found;
}

} // namespace

QPointF rotatedWith(const Shape& shape, QPointF point) {
    return rotatedAbout(shape.box.center(), shape.pose.rotation, point);
}

QPointF unrotatedFrom(const Shape& shape, QPointF point) {
    return rotatedAbout(shape.box.center(), -shape.pose.rotation, point);
}

QRectF boundsOf(const Shape& shape) {
    return shape.pose.rotation == 0 ? shape.box : rotatedBounds(shape, shape.box);
}

QRectF rotatedBounds(const Shape& shape, QPolygonF points) {
    for (QPointF& point : points)
        point = rotatedWith(shape, point);
    return points.boundingRect();
}

double featureSize(const Shape& shape) {
    using enum Feature::Lies;
    const Feature& feature = typeOf(shape).feature;
    const QSizeF size = drawnSize(shape);
    const auto& wanted = feature.lies == InCorners ? shape.style->cornerRadius : shape.style->featureSize;
    if (!wanted || feature.pixels == 0)
        return std::min({feature.pixels, feature.ofWidth * size.width(), feature.ofHeight * size.height()});
    const double room = std::min(feature.lies == Down ? size.height() : size.width(),
                                 feature.lies == Across ? size.width() : size.height());
    return std::clamp<double>(*wanted, 0, room / 2);
}

double featureSize(Kind kind, QSizeF size) {
    return featureSize({.kind = kind, .box = {QPointF(), size}});
}

double cornerRadius(const Shape& shape) {
    const bool byType = typeOf(shape).feature.lies == Feature::Lies::InCorners;
    return byType ? featureSize(shape) : shape.style->cornerRadius.value_or(0);
}

QList<Figure> figuresOf(const Shape& shape) {
    QList<Figure> figures = shape.art->drawing.figures;
    for (Figure& figure : figures)
        figure.path = ownPath(shape, figure);
    if (figures.isEmpty()) {
        const ShapeType& type = typeOf(shape);
        if (!type.body.empty())
            figures.append({.path = bodyPath(shape)});
        if (!type.lines.empty())
            figures.append({.path = pathOfType(shape, type.lines), .fill = noColour});
        if (!type.dashes.empty())
            figures.append({.path = pathOfType(shape, type.dashes), .fill = noColour, .dash = Dash::Dashed});
        if (!type.solid.empty())
            figures.append({.path = pathOfType(shape, type.solid), .fill = Ink::Stroke, .stroke = noColour});
    }
    for (Figure& figure : figures)
        figure.path = posed(shape, figure.path);
    for (Figure& figure : symbolFigures(shape)) {
        figure.path = figure.path.mapped([&](QPointF point) { return rotatedWith(shape, point); });
        figures.append(figure);
    }
    return figures;
}

QList<QPointF> outline(const Shape& shape) {
    const QSizeF size = drawnSize(shape);
    Polygon polygon = firstPolygon(bodyPath(shape));
    const bool isDot =
        shape.kind == Kind::Junction && polygon.size() >= 3; // Lines must meet, however small it is.
    if (!isDot && !fillsBox(polygon, size))
        polygon = cornersOf({QPointF(), size});
    if (shape.pose == Pose())
        return polygon;
    const QPointF origin = boundsOf(shape).topLeft();
    for (QPointF& point : polygon)
        point = rotatedWith(shape, turnedAndFlipped(shape, point)) - origin;
    return polygon;
}

bool isRectangular(const Shape& shape) {
    return isRectangular(shape.kind) && shape.pose.rotation == 0 && cornerRadius(shape) == 0 &&
           shape.art->drawing.figures.isEmpty();
}

bool isRectangular(Kind kind) {
    const ShapeType& type = typeOf(kind);
    return type.body == bodyOf(Form::Box) && type.feature.lies != Feature::Lies::InCorners;
}

bool isBoxLike(Kind kind) {
    return kind == Kind::Rounded || isRectangular(kind);
}

bool outlineContains(const Shape& shape, QPointF point) {
    const QRectF bounds = boundsOf(shape);
    if (!bounds.contains(point))
        return false;
    const QPointF local = point - bounds.topLeft();
    const Polygon polygon = outline(shape);
    bool inside = false; // By the even-odd rule.
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF a = polygon[index];
        const QPointF b = polygon[(index + 1) % polygon.size()];
        if ((a.y() < local.y()) != (b.y() < local.y()) &&
            local.x() < std::lerp(a.x(), b.x(), (local.y() - a.y()) / (b.y() - a.y())))
            inside = !inside;
    }
    return inside;
}

QPointF portPosition(const Shape& shape, Side side, double at) {
    const bool upright = side == Side::Left || side == Side::Right;
    const QRectF bounds = boundsOf(shape);
    Polygon polygon = outline(shape);
    if (!upright)
        for (QPointF& point : polygon)
            point = point.transposed();
    const double along = std::clamp(at, 0.0, 1.0) * (upright ? bounds.height() : bounds.width());
    const QList<double> depths = crossingsAt(polygon, along);
    if (depths.isEmpty())
        return bounds.center();
    const auto [nearest, farthest] = std::ranges::minmax(depths);
    const QPointF local(side == Side::Left || side == Side::Top ? nearest : farthest, along);
    return bounds.topLeft() + (upright ? local : local.transposed());
}

QRectF titleBandArea(const Shape& shape) {
    if (shape.kind != Kind::Container)
        return shape.kind == Kind::Table ? tableTitleArea(shape) : QRectF();
    const ResolvedStyle look = resolvedStyle(shape);
    const QRectF& box = shape.box;
    switch (look.titleBand) {
    case TitleBand::Top: return {box.x(), box.y(), box.width(), std::min(look.titleSize, box.height())};
    case TitleBand::Left: return {box.x(), box.y(), std::min(look.titleSize, box.width()), box.height()};
    default: return {};
    }
}

QRectF bodyArea(const Shape& shape) {
    const QRectF band = titleBandArea(shape);
    return resolvedStyle(shape).titleBand == TitleBand::Left ? shape.box.adjusted(band.width(), 0, 0, 0)
                                                             : shape.box.adjusted(0, band.height(), 0, 0);
}

QRectF foldSignArea(const Shape& shape) {
    const double side = std::min({9.0, shape.box.width() / 2, shape.box.height() / 2});
    const ResolvedStyle look = resolvedStyle(shape);
    const bool titleStartsThere = look.align == Align::Left && look.titleBand != TitleBand::Left;
    const double left = titleStartsThere ? shape.box.right() - 1.5 * side : shape.box.left() + side / 2;
    return {left, shape.box.top() + side / 2, side, side};
}

QRectF labelArea(const Shape& shape) {
    if (shape.style->labelInBox.value_or(false))
        return shape.box;
    const auto placed = [&](QPointF first, QPointF second) {
        return QRectF(turnedAndFlipped(shape, first), turnedAndFlipped(shape, second)).normalized();
    };
    if (const auto& own = shape.art->drawing.textArea)
        return placed(scaledTo(drawnSize(shape), own->topLeft()),
                      scaledTo(drawnSize(shape), own->bottomRight()));
    if (const QRectF band = titleBandArea(shape); !band.isEmpty())
        return band;
    const Path diagonal = pathOfType(shape, typeOf(shape).text);
    return placed(diagonal.steps.first().to, diagonal.position());
}

} // namespace elbowroom
