#include "formats/drawio/drawn_path.h"

#include <cmath>

namespace elbowroom::drawio {
namespace {

constexpr double samePlace = 1; ///< draw.io takes coordinates this close as equal.

bool isLevelWith(const QRectF& box, QPointF point) {
    return point.y() >= box.top() - samePlace && point.y() <= box.bottom() + samePlace;
}

bool isAboveOrBelow(const QRectF& box, QPointF point) {
    return point.x() >= box.left() - samePlace && point.x() <= box.right() + samePlace;
}

bool isWithin(const QRectF& box, QPointF point) {
    return isLevelWith(box, point) && isAboveOrBelow(box, point);
}

/// The waypoints name the lines that the edge runs on, level and upright in turn. An end that is in
/// line with its waypoint tells which comes first.
bool startsLevel(const QList<QPointF>& waypoints, const QRectF& from, const QRectF& to) {
    if (const bool level = isLevelWith(from, waypoints.first());
        level != isAboveOrBelow(from, waypoints.first()))
        return level;
    const bool level = isLevelWith(to, waypoints.last());
    const bool upright = isAboveOrBelow(to, waypoints.last());
    if (!level && !upright)
        return true;
    return waypoints.size() % 2 == 0 ? level : upright;
}

/// `from`, moved onto the level or upright line through `point`.
QPointF onLine(QPointF from, QPointF point, bool level) {
    return level ? QPointF(from.x(), point.y()) : QPointF(point.x(), from.y());
}

QList<QPointF> pathOnLines(const QList<QPointF>& waypoints, const QRectF& from, const QRectF& to) {
    bool level = startsLevel(waypoints, from, to);
    QList<QPointF> path{from.center(), onLine(from.center(), waypoints.first(), level)};
    for (const QPointF waypoint : waypoints) {
        level = !level;
        path.append(onLine(path.constLast(), waypoint, level));
    }
    return path << onLine(to.center(), path.constLast(), level) << to.center();
}

/// Whether an elbow's middle segment is level, so that it runs from top to bottom.
bool elbowIsLevel(const CellStyle& style, const QList<QPointF>& waypoints, const QRectF& from,
                  const QRectF& to) {
    if (const QString router = style.value("edgeStyle"); router != u"elbowEdgeStyle")
        return router == u"topToBottomEdgeStyle";
    const bool asked = style.value("elbow") == u"vertical";
    if (waypoints.isEmpty())
        return asked;
    const QRectF both(QPointF(std::min(from.left(), to.left()), std::min(from.top(), to.top())),
                      QPointF(std::max(from.right(), to.right()), std::max(from.bottom(), to.bottom())));
    return isAboveOrBelow(both, waypoints.first()) && (asked || !isLevelWith(both, waypoints.first()));
}

/// An elbow's middle segment runs through its waypoint, or else halfway between its ends.
QList<QPointF> elbowPath(bool level, const QList<QPointF>& waypoints, const QRectF& from, const QRectF& to) {
    const QPointF gapStart(std::min(from.right(), to.right()), std::min(from.bottom(), to.bottom()));
    const QPointF gapEnd(std::max(from.left(), to.left()), std::max(from.top(), to.top()));
    if (waypoints.isEmpty() && (level ? gapEnd.y() <= gapStart.y() : gapEnd.x() <= gapStart.x()))
        return {};
    const QPointF handle = waypoints.value(0, (gapStart + gapEnd) / 2);
    const auto footAt = [&](const QRectF& box) {
        const bool follows =
            !waypoints.isEmpty() && (level ? isAboveOrBelow(box, handle) : isLevelWith(box, handle));
        return follows ? onLine(box.center(), handle, !level) : box.center();
    };
    return {footAt(from), onLine(footAt(from), handle, level), onLine(footAt(to), handle, level), footAt(to)};
}

/// Without the turns that lie inside the ends' shapes, and those that are none.
QList<QLineF> visibleSegments(QList<QPointF> path, const QRectF& from, const QRectF& to) {
    while (path.size() > 2 && isWithin(from, path[1]))
        path.removeFirst();
    while (path.size() > 2 && isWithin(to, path[path.size() - 2]))
        path.removeLast();
    QList<QLineF> segments;
    for (qsizetype i = 1; i < path.size(); ++i) {
        QLineF segment(path[i - 1], path[i]);
        if (segment.length() > samePlace && !segments.isEmpty() &&
            isLevel(segments.last()) == isLevel(segment))
            segment.setP1(segments.takeLast().p1());
        if (segment.length() > samePlace)
            segments.append(segment);
    }
    return segments;
}

} // namespace

QList<QLineF> drawnSegments(const CellStyle& style, const QList<QPointF>& waypoints, const QRectF& from,
                            const QRectF& to) {
    const QString router = style.value("edgeStyle");
    if (router == u"elbowEdgeStyle" || router == u"topToBottomEdgeStyle" || router == u"sideToSideEdgeStyle")
        return visibleSegments(elbowPath(elbowIsLevel(style, waypoints, from, to), waypoints, from, to), from,
                               to);
    if (waypoints.isEmpty() || router == u"entityRelationEdgeStyle")
        return {};
    return visibleSegments(pathOnLines(waypoints, from, to), from, to);
}

} // namespace elbowroom::drawio
