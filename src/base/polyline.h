#pragma once

#include "base/plane.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>

namespace elbowroom {

/// A place relative to a route, as a hand-placed Label keeps it.
struct RoutePlace {
    double along = 0;  ///< 0 to 1 of the route's length.
    double beside = 0; ///< Pixels to the right of the direction of travel.
};

using plane::Parting;
using plane::Stretch;

inline plane::Point toPlane(QPointF point) {
    return {point.x(), point.y()};
}

inline plane::Line toPlane(const QLineF& line) {
    return {toPlane(line.p1()), toPlane(line.p2())};
}

inline plane::Box toPlane(const QRectF& box) {
    return {box.x(), box.y(), box.width(), box.height()};
}

inline QPointF toQt(plane::Point point) {
    return {point.x, point.y};
}

inline QRectF toQt(const plane::Box& box) {
    return {box.x, box.y, box.width, box.height};
}

QPolygonF toQt(const std::vector<plane::Point>& points);
std::vector<plane::Point> toPlane(const QList<QPointF>& points);

/// See plane::forEachSharedEnd().
void forEachSharedEnd(const QList<QPolygonF>& routes, const auto& visit) {
    plane::forEachSharedEnd(routes, visit, [](QPointF point) { return toPlane(point); });
}

double polylineLength(const QPolygonF& points);
/// Changes of direction; repeated and collinear points do not count.
int bendCount(const QPolygonF& points);

/// The unit vector along the segment; east if it has no length.
inline QPointF directionOf(const QLineF& segment) {
    return toQt(plane::directionOf(toPlane(segment)));
}
/// The direction turned a quarter clockwise, as seen on screen.
inline QPointF rightOf(QPointF direction) {
    return toQt(plane::rightOf(toPlane(direction)));
}

/// The unit vector of travel just after that distance along the route.
QPointF directionAt(const QPolygonF& points, double distance);

struct NearestSegment {
    qsizetype index = 0; ///< Of its first point.
    QLineF line;
    QPointF point;
    double distance = 0;
};

/// `points` holds at least two.
NearestSegment nearestSegment(const QPolygonF& points, QPointF to);

/// The centre of a label at that place.
QPointF pointAt(const QPolygonF& points, RoutePlace place);
/// The place on the route nearest to `point`: what to store for a label dragged there.
RoutePlace placeNearest(const QPolygonF& points, QPointF point);

/// Where two segments cross. Those that only meet, as at a junction, do not.
std::optional<QPointF> crossingOf(const QLineF& one, const QLineF& other);

QRectF boundsOf(const QLineF& segment);
QRectF grownBy(const QRectF& box, double margin);
inline QRectF squareAround(QPointF centre, double reach) {
    return grownBy(QRectF(centre, centre), reach);
}
/// Unlike QRectF::intersects(), counts touching, and boxes with no width or no height.
bool boxesMeet(const QRectF& a, const QRectF& b);

/// The part of the segment's endless line that runs through the inside of the box.
std::optional<Stretch> stretchWithin(const QLineF& segment, const QRectF& box);

/// Whether the route runs through the inside of the box.
bool runsThrough(const QPolygonF& route, const QRectF& box);

} // namespace elbowroom
