#include "base/polyline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace elbowroom {

double polylineLength(const QPolygonF& points) {
    double length = 0;
    for (qsizetype index = 1; index < points.size(); ++index)
        length += QLineF(points[index - 1], points[index]).length();
    return length;
}

int bendCount(const QPolygonF& points) {
    int bends = 0;
    std::optional<QPointF> heading;
    for (qsizetype index = 1; index < points.size(); ++index) {
        if (points[index - 1] == points[index])
            continue;
        const QPointF direction = directionOf({points[index - 1], points[index]});
        if (heading && (direction - *heading).manhattanLength() > 1e-6)
            ++bends;
        heading = direction;
    }
    return bends;
}

QPointF directionAt(const QPolygonF& points, double distance) {
    constexpr double rounding = 1e-6;
    QLineF segment;
    for (qsizetype index = 1; index < points.size() && distance > -rounding; ++index) {
        segment = {points[index - 1], points[index]};
        distance -= segment.length();
    }
    return directionOf(segment);
}

QPointF pointAt(const QPolygonF& points, RoutePlace place) {
    double remaining = std::clamp(place.along, 0.0, 1.0) * polylineLength(points);
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QLineF segment(points[index - 1], points[index]);
        if (remaining <= segment.length() || index + 1 == points.size()) {
            const QPointF direction = directionOf(segment);
            return segment.p1() + direction * remaining + rightOf(direction) * place.beside;
        }
        remaining -= segment.length();
    }
    return points.value(0);
}

RoutePlace placeNearest(const QPolygonF& points, QPointF point) {
    if (points.size() < 2)
        return {};
    const double length = polylineLength(points);
    const NearestSegment nearest = nearestSegment(points, point);
    const double before =
        polylineLength(points.first(nearest.index + 1)) + QLineF(nearest.line.p1(), nearest.point).length();
    return {length > 0 ? before / length : 0,
            QPointF::dotProduct(point - nearest.line.p1(), rightOf(directionOf(nearest.line)))};
}

std::optional<QPointF> crossingOf(const QLineF& one, const QLineF& other) {
    constexpr double margin = 0.5;
    QPointF point;
    if (one.intersects(other, &point) != QLineF::BoundedIntersection)
        return std::nullopt;
    for (const QPointF end : {one.p1(), one.p2(), other.p1(), other.p2()})
        if (QLineF(end, point).length() < margin)
            return std::nullopt;
    return point;
}

QRectF boundsOf(const QLineF& segment) {
    return QRectF(segment.p1(), segment.p2()).normalized();
}

QRectF grownBy(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

bool boxesMeet(const QRectF& a, const QRectF& b) {
    return plane::touches(toPlane(a), toPlane(b));
}

NearestSegment nearestSegment(const QPolygonF& points, QPointF to) {
    NearestSegment nearest;
    for (qsizetype index = 0; index + 1 < points.size(); ++index) {
        const QLineF line(points[index], points[index + 1]);
        const QPointF run = line.p2() - line.p1();
        const double squared = QPointF::dotProduct(run, run);
        const double share = squared > 0 ? QPointF::dotProduct(to - line.p1(), run) / squared : 0;
        const QPointF point = line.pointAt(std::clamp(share, 0.0, 1.0));
        const double distance = QLineF(point, to).length();
        if (index == 0 || distance < nearest.distance)
            nearest = {index, line, point, distance};
    }
    return nearest;
}

std::optional<Stretch> stretchWithin(const QLineF& segment, const QRectF& box) {
    return plane::stretchWithin(toPlane(segment), toPlane(box));
}

bool runsThrough(const QPolygonF& route, const QRectF& box) {
    for (qsizetype index = 1; index < route.size(); ++index) {
        const QLineF segment(route[index - 1], route[index]);
        if (const auto inside = stretchWithin(segment, box);
            inside && inside->to > 0 && inside->from < segment.length())
            return true;
    }
    return false;
}

QPolygonF toQt(const std::vector<plane::Point>& points) {
    QPolygonF polygon(std::ssize(points));
    std::ranges::transform(points, polygon.begin(), [](plane::Point point) { return toQt(point); });
    return polygon;
}

std::vector<plane::Point> toPlane(const QList<QPointF>& points) {
    std::vector<plane::Point> all(points.size());
    std::ranges::transform(points, all.begin(), [](QPointF point) { return toPlane(point); });
    return all;
}

} // namespace elbowroom
