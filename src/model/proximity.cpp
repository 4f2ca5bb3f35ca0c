#include "model/proximity.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "model/outline.h"
#include "model/resolved_style.h"

#include <cmath>
#include <limits>

namespace elbowroom {
namespace {

double distanceBetweenLines(const QPolygonF& one, const QPolygonF& other) {
    double least = std::numeric_limits<double>::infinity();
    for (const QPointF point : one)
        least = std::min(least, distanceBetween(point, other));
    for (const QPointF point : other)
        least = std::min(least, distanceBetween(point, one));
    return least;
}

/// The middles of the pieces of the line that lie inside the outline.
QPolygonF middlesInside(const QPolygonF& line, const QPolygonF& outline) {
    QPolygonF middles;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF segment(line[i - 1], line[i]);
        QPolygonF cuts{segment.p1(), segment.p2()};
        for (qsizetype k = 1; k < outline.size(); ++k)
            if (QPointF cut;
                segment.intersects({outline[k - 1], outline[k]}, &cut) == QLineF::BoundedIntersection)
                cuts.append(cut);
        std::ranges::sort(cuts, {}, [&](QPointF cut) { return (cut - segment.p1()).manhattanLength(); });
        for (qsizetype k = 1; k < cuts.size(); ++k)
            if (const QPointF middle = (cuts[k - 1] + cuts[k]) / 2;
                outline.containsPoint(middle, Qt::WindingFill))
                middles.append(middle);
    }
    return middles;
}

} // namespace

double distanceBetween(QPointF point, const QPolygonF& line) {
    return line.size() > 1 ? nearestSegment(line, point).distance : std::numeric_limits<double>::infinity();
}

double distanceBetween(const QRectF& box, const QPolygonF& line) {
    return middlesInside(line, box).isEmpty() ? distanceBetweenLines(box, line) : 0;
}

double distanceBetween(const QRectF& one, const QRectF& other) {
    return std::hypot(std::max({0.0, one.left() - other.right(), other.left() - one.right()}),
                      std::max({0.0, one.top() - other.bottom(), other.top() - one.bottom()}));
}

QPolygonF closedOutline(const Shape& shape) {
    QPolygonF points = QPolygonF(outline(shape)).translated(boundsOf(shape).topLeft());
    if (!points.isEmpty() && !points.isClosed())
        points.append(points.constFirst());
    return points;
}

Side sideNearest(const Shape& shape, QPointF point) {
    const QRectF box = boundsOf(shape);
    const QPointF way = point - box.center();
    return sideToward({{}, {way.x() * box.height(), way.y() * box.width()}});
}

bool runsThrough(const QPolygonF& line, const QPolygonF& outline, double depth) {
    return (depth < 0 && distanceBetweenLines(line, outline) < -depth) ||
           std::ranges::any_of(middlesInside(line, outline),
                               [&](QPointF middle) { return distanceBetween(middle, outline) > depth; });
}

bool isBareText(const Shape& shape) {
    const auto isUnpainted = [](const std::optional<Colour>& colour) { return colour && colour->none; };
    return shape.art->image.isNull() && shape.kind != Kind::Container &&
           (shape.kind == Kind::Text || (isUnpainted(shape.style->fill) && isUnpainted(shape.style->stroke)));
}

QRectF inkOfText(const Shape& text) {
    constexpr double letterWidth = 0.55; // Both are in units of the font size.
    constexpr double lineHeight = 1.2;
    const ResolvedStyle style = resolvedStyle(text);
    const QSizeF room = style.verticalText ? text.box.size().transposed() : text.box.size();
    QSizeF size(0, 0);
    for (const QString& line : text.label.trimmed().split(u'\n')) {
        const double width = letterWidth * style.fontSize * static_cast<double>(line.size());
        const double rows = style.wrap == Wrap::None ? 1 : std::max(1.0, std::round(width / room.width()));
        size = {std::max(size.width(), width), size.height() + rows * lineHeight * style.fontSize};
    }
    size = size.boundedTo(room);
    if (style.verticalText)
        size.transpose();
    return rotatedBounds(text, alignedIn(text.box, size, alignmentOf(style)));
}

} // namespace elbowroom
