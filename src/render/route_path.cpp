#include "render/route_path.h"

#include "layout/polyline.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double routeCornerRadius = 8;

/// The hops on one segment that fit within `room`. Those that would touch become one long hop.
QList<Stretch> hopsOn(const ConnectorLayout& layout, qsizetype segment, Stretch room, double radius) {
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

} // namespace

QPainterPath routePath(const ConnectorLayout& layout, const Look& look, QPointF start, QPointF end) {
    const QPolygonF& points = layout.points;
    const qsizetype last = points.size() - 2;
    const auto segmentAt = [&](qsizetype index) { return QLineF(points[index], points[index + 1]); };
    const auto distanceOn = [](const QLineF& segment, QPointF point) {
        return std::clamp(QPointF::dotProduct(point - segment.p1(), directionOf(segment)), 0.0,
                          segment.length());
    };
    const Stretch ends{distanceOn(segmentAt(0), start), distanceOn(segmentAt(last), end)};
    const auto radiusAfter = [&](qsizetype index) {
        const double before = index == 0 ? segmentAt(0).length() - ends.from : segmentAt(index).length() / 2;
        const double after = index + 1 == last ? ends.to : segmentAt(index + 1).length() / 2;
        return look.rounded ? std::min({routeCornerRadius, before, after}) : 0;
    };

    const double hopRadius = 3.5 + look.strokeWidth;
    QPainterPath path(points[0] + directionOf(segmentAt(0)) * ends.from);
    double from = ends.from;
    for (qsizetype index = 0; index <= last; ++index) {
        const QLineF segment = segmentAt(index);
        const double radius = index < last ? radiusAfter(index) : 0;
        const double to = index < last ? segment.length() - radius : std::max(from, ends.to);
        for (const Stretch hop : hopsOn(layout, index, {from, to}, hopRadius))
            addHop(path, segment, hop, hopRadius);
        path.lineTo(segment.p1() + directionOf(segment) * to);
        if (radius > 0)
            path.quadTo(segment.p2(), segment.p2() + directionOf(segmentAt(index + 1)) * radius);
        from = radius;
    }
    return path;
}

} // namespace elbowroom
