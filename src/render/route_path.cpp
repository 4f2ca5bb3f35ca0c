#include "render/route_path.h"

#include "base/polyline.h"

#include <QTransform>

#include <algorithm>
#include <array>
#include <utility>

namespace elbowroom {
namespace {

constexpr double routeCornerRadius = 8;

/// The hops on one segment that fit within `room`. Those that would touch become one long hop.
QList<Stretch> hopsOn(const ConnectorGeometry& layout, qsizetype segment, Stretch room, double radius) {
    QList<Stretch> hops;
    for (const Jump& jump : std::ranges::equal_range(layout.jumps, segment, {}, &Jump::segment)) {
        const Stretch hop{std::max(jump.distance - radius, room.from),
                          std::min(jump.distance + radius, room.to)};
        if (jump.distance - hop.from < radius / 2 || hop.to - jump.distance < radius / 2)
            continue;
        if (!hops.isEmpty() && hop.from <= hops.last().to + 1)
            hops.last().to = hop.to;
        else
            hops.append(hop);
    }
    return hops;
}

void addHop(QPainterPath& path, const QLineF& segment, Stretch hop, double height) {
    constexpr double handle = 0.5523; // Makes a cubic curve a quarter of an ellipse.
    const QPointF direction = directionOf(segment);
    const QPointF right = rightOf(direction);
    const QPointF up = (right.x() - right.y() > 0 ? right : -right) * height;
    const QPointF shoulder = direction * std::min(height, (hop.to - hop.from) / 2);
    const QPointF from = segment.p1() + direction * hop.from;
    const QPointF to = segment.p1() + direction * hop.to;
    path.lineTo(from);
    path.cubicTo(from + up * handle, from + up + shoulder * (1 - handle), from + up + shoulder);
    path.lineTo(to + up - shoulder);
    path.cubicTo(to + up - shoulder * (1 - handle), to + up * handle, to);
}

/// Draws a route's segments one by one, each as far as it lies within `shown`.
class RouteTracer {
public:
    RouteTracer(const ConnectorGeometry& layout, const ResolvedStyle& look, Stretch shown)
        : layout_(layout), look_(look), shown_(shown), last_(layout.points.size() - 2) {}

    QPainterPath trace() {
        for (qsizetype index = 0; index <= last_; ++index) {
            const QLineF segment = segmentAt(index);
            const Stretch visible{shown_.from - passed_, shown_.to - passed_};
            const auto [before, after] = cutAfter(index);
            const Stretch run{std::max(cut_, visible.from), std::min(segment.length() - before, visible.to)};
            if (run.from <= run.to)
                addRun(index, run);
            if (before > 0 && run.from <= run.to && visible.to > segment.length())
                path_.quadTo(segment.p2(), segment.p2() + directionOf(segmentAt(index + 1)) * after);
            cut_ = after;
            passed_ += segment.length();
        }
        return path_;
    }

private:
    [[nodiscard]] QLineF segmentAt(qsizetype index) const {
        return {layout_.points[index], layout_.points[index + 1]};
    }

    /// How much the corner after the segment takes of it, and of the next one.
    [[nodiscard]] std::pair<double, double> cutAfter(qsizetype index) const {
        const bool isJunction =
            layout_.junctions[0].contains(index + 1) || layout_.junctions[1].contains(index + 1);
        if (index == last_ || !(isJunction || look_.rounded || look_.curved))
            return {0, 0};
        const double length = segmentAt(index).length();
        const double before = std::max(0.0, index == 0 ? length - shown_.from : length / 2);
        const double after = std::max(0.0, index + 1 == last_ ? shown_.to - passed_ - length
                                                              : segmentAt(index + 1).length() / 2);
        const double radius = std::min({routeCornerRadius, before, after});
        return look_.curved ? std::pair(before, after) : std::pair(radius, radius);
    }

    void addRun(qsizetype index, Stretch run) {
        const double hopRadius = 3.5 + look_.strokeWidth;
        const QLineF segment = segmentAt(index);
        if (!std::exchange(begun_, true))
            path_.moveTo(segment.p1() + directionOf(segment) * run.from);
        for (const Stretch hop : hopsOn(layout_, index, run, hopRadius))
            addHop(path_, segment, hop, hopRadius);
        path_.lineTo(segment.p1() + directionOf(segment) * run.to);
    }

    const ConnectorGeometry& layout_;
    const ResolvedStyle& look_;
    Stretch shown_; ///< Along the whole route.
    qsizetype last_;
    QPainterPath path_;
    bool begun_ = false;
    double passed_ = 0; ///< The length of the segments so far.
    double cut_ = 0;    ///< What the last corner took of the segment in hand.
};

void addLineOutside(QPainterPath& path, const QLineF& line, const QRectF& gap) {
    const std::optional<Stretch> inside = stretchWithin(line, gap);
    if (!inside || inside->to <= 0 || inside->from >= line.length())
        return path.lineTo(line.p2());
    if (inside->from > 0)
        path.lineTo(line.p1() + directionOf(line) * inside->from);
    path.moveTo(line.p1() + directionOf(line) * std::min(inside->to, line.length()));
    if (inside->to < line.length())
        path.lineTo(line.p2());
}

void addCurveOutside(QPainterPath& path, const std::array<QPointF, 4>& points, const QRectF& gap) {
    constexpr double fineness = 8; // Qt flattens to half a pixel, which would show when zoomed in.
    QPainterPath curve(points[0]);
    curve.cubicTo(points[1], points[2], points[3]);
    if (!boxesMeet(curve.controlPointRect(), gap))
        return path.cubicTo(points[1], points[2], points[3]);
    const QPolygonF flattened = curve.toSubpathPolygons(QTransform::fromScale(fineness, fineness)).value(0);
    for (qsizetype index = 1; index < flattened.size(); ++index)
        addLineOutside(path, {flattened[index - 1] / fineness, flattened[index] / fineness}, gap);
}

} // namespace

QPainterPath routePath(const ConnectorGeometry& layout, const ResolvedStyle& look, QPointF start,
                       QPointF end) {
    const QPolygonF& points = layout.points;
    const auto inset = [](QPointF tip, QPointF next, QPointF lineEnd) {
        return std::clamp(QPointF::dotProduct(lineEnd - tip, directionOf({tip, next})), 0.0,
                          QLineF(tip, next).length());
    };
    // A branch begins a little before it parts from its trunk, where either may begin to turn.
    const double overlap = routeCornerRadius + 0.5;
    const auto [trunkAtStart, trunkAtEnd] = layout.paintedByOthers;
    const double from = std::max(inset(points[0], points[1], start), trunkAtStart - overlap);
    const double untilEnd =
        std::max(inset(points.last(), points[points.size() - 2], end), trunkAtEnd - overlap);
    return RouteTracer(layout, look, {from, polylineLength(points) - untilEnd}).trace();
}

QPainterPath withGap(const QPainterPath& path, const QRectF& gap) {
    QPainterPath result;
    for (int index = 0; index < path.elementCount(); ++index) {
        const auto at = [&](int offset) -> QPointF { return path.elementAt(index + offset); };
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isMoveTo())
            result.moveTo(element);
        else if (element.isLineTo())
            addLineOutside(result, {at(-1), at(0)}, gap);
        else if (element.isCurveTo())
            addCurveOutside(result, {at(-1), at(0), at(1), at(2)}, gap);
    }
    return result;
}

} // namespace elbowroom
