#include "model/outline.h"

#include "model/look.h"

#include <QMarginsF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace elbowroom {
namespace {

using Polygon = QList<QPointF>;

constexpr double curveTolerance = 0.1;
constexpr double quarterTurn = std::numbers::pi / 2;

/// Appends a clockwise quarter of an ellipse. Quarter 0 runs from three o'clock to six.
void appendQuarter(Polygon& polygon, QPointF centre, double radiusX, double radiusY, int quarter) {
    const double longestStep = std::sqrt(8 * curveTolerance / std::max({radiusX, radiusY, curveTolerance}));
    const int steps = std::clamp(static_cast<int>(std::ceil(quarterTurn / longestStep)), 2, 400);
    for (int step = 0; step <= steps; ++step) {
        const double angle = (quarter + static_cast<double>(step) / steps) * quarterTurn;
        const QPointF point = centre + QPointF(radiusX * std::cos(angle), radiusY * std::sin(angle));
        if (polygon.isEmpty() || (polygon.last() != point && polygon.first() != point))
            polygon.append(point);
    }
}

Polygon roundedBox(QSizeF size, double radiusX, double radiusY) {
    const double right = size.width() - radiusX;
    const double bottom = size.height() - radiusY;
    Polygon polygon;
    appendQuarter(polygon, {right, bottom}, radiusX, radiusY, 0);
    appendQuarter(polygon, {radiusX, bottom}, radiusX, radiusY, 1);
    appendQuarter(polygon, {radiusX, radiusY}, radiusX, radiusY, 2);
    appendQuarter(polygon, {right, radiusY}, radiusX, radiusY, 3);
    return polygon;
}

Polygon wavyBox(QSizeF size, double waveHeight) {
    constexpr int steps = 32;
    Polygon polygon{{0, 0}, {size.width(), 0}};
    for (int step = steps; step >= 0; --step) {
        const double share = static_cast<double>(step) / steps;
        const double rise = waveHeight / 2 * (1 - std::sin(share * 4 * quarterTurn));
        polygon.append({share * size.width(), size.height() - rise});
    }
    return polygon;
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

QMarginsF labelInsets(Kind kind, QSizeF size) {
    const double feature = featureSize(kind, size);
    const double curveInset = 1 - std::numbers::sqrt2 / 2; // Of a radius, at 45 degrees.
    const auto evenly = [](double x, double y) { return QMarginsF(x, y, x, y); };
    switch (kind) {
    case Kind::Terminator: return evenly(feature * curveInset, 0);
    case Kind::Decision: return evenly(size.width() / 4, size.height() / 4);
    case Kind::Ellipse: return evenly(size.width() / 2 * curveInset, size.height() / 2 * curveInset);
    case Kind::Data:
    case Kind::Preparation: return evenly(feature * 0.7, 0);
    case Kind::Subroutine: return evenly(feature, 0);
    case Kind::Document: return {0, 0, 0, feature};
    case Kind::Database: return {0, 2 * feature, 0, feature / 2};
    default: return {};
    }
}

} // namespace

double featureSize(Kind kind, QSizeF size) {
    const double shorter = std::min(size.width(), size.height());
    switch (kind) {
    case Kind::Rounded: return std::min(10.0, shorter / 4);
    case Kind::Terminator: return shorter / 2;
    case Kind::Data:
    case Kind::Preparation: return std::min({20.0, size.width() / 4, size.height() / 2});
    case Kind::Document: return std::min(12.0, size.height() / 5);
    case Kind::Subroutine: return std::min(10.0, size.width() / 8);
    case Kind::Database: return std::min({10.0, size.height() / 7, size.width() / 5});
    case Kind::Note: return std::min(14.0, shorter / 3);
    default: return 0;
    }
}

QList<QPointF> outline(Kind kind, QSizeF size) {
    const double w = size.width();
    const double h = size.height();
    const double f = featureSize(kind, size);
    switch (kind) {
    case Kind::Rounded:
    case Kind::Terminator: return roundedBox(size, f, f);
    case Kind::Ellipse: return roundedBox(size, w / 2, h / 2);
    case Kind::Database: return roundedBox(size, w / 2, f);
    case Kind::Document: return wavyBox(size, f);
    case Kind::Decision: return {{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}};
    case Kind::Data: return {{f, 0}, {w, 0}, {w - f, h}, {0, h}};
    case Kind::Preparation: return {{f, 0}, {w - f, 0}, {w, h / 2}, {w - f, h}, {f, h}, {0, h / 2}};
    case Kind::Note: return {{0, 0}, {w - f, 0}, {w, f}, {w, h}, {0, h}};
    default: return {{0, 0}, {w, 0}, {w, h}, {0, h}};
    }
}

bool isRectangular(Kind kind) {
    return kind == Kind::Process || kind == Kind::Subroutine || kind == Kind::Text || kind == Kind::Container;
}

bool outlineContains(const Shape& shape, QPointF point) {
    if (!shape.box.contains(point))
        return false;
    const QPointF local = point - shape.box.topLeft();
    const Polygon polygon = outline(shape.kind, shape.box.size());
    bool inside = false;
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
    Polygon polygon = outline(shape.kind, shape.box.size());
    if (!upright)
        for (QPointF& point : polygon)
            point = point.transposed();
    const double along = std::clamp(at, 0.0, 1.0) * (upright ? shape.box.height() : shape.box.width());
    const QList<double> depths = crossingsAt(polygon, along);
    if (depths.isEmpty())
        return shape.box.center();
    const auto [nearest, farthest] = std::ranges::minmax(depths);
    const QPointF local(side == Side::Left || side == Side::Top ? nearest : farthest, along);
    return shape.box.topLeft() + (upright ? local : local.transposed());
}

QRectF titleBandArea(const Shape& shape) {
    const Look look = lookOf(shape);
    const QRectF& box = shape.box;
    switch (look.titleBand) {
    case TitleBand::Top: return {box.x(), box.y(), box.width(), std::min(look.titleSize, box.height())};
    case TitleBand::Left: return {box.x(), box.y(), std::min(look.titleSize, box.width()), box.height()};
    default: return {};
    }
}

QRectF bodyArea(const Shape& shape) {
    const QRectF band = titleBandArea(shape);
    return lookOf(shape).titleBand == TitleBand::Left ? shape.box.adjusted(band.width(), 0, 0, 0)
                                                      : shape.box.adjusted(0, band.height(), 0, 0);
}

QRectF labelArea(const Shape& shape) {
    if (const QRectF band = titleBandArea(shape); !band.isEmpty())
        return band;
    return shape.box.marginsRemoved(labelInsets(shape.kind, shape.box.size()));
}

} // namespace elbowroom
