#include "io/formats/drawio/edge_path.h"

#include "io/formats/drawio/orthogonal_corners.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace elbowroom::drawio {
namespace {

bool isLevelWith(const QRectF& box, QPointF point) {
    return point.y() >= box.top() && point.y() <= box.bottom();
}

bool isAboveOrBelow(const QRectF& box, QPointF point) {
    return point.x() >= box.left() && point.x() <= box.right();
}

bool isWithin(const QRectF& box, QPointF point) {
    return isLevelWith(box, point) && isAboveOrBelow(box, point);
}

/// `from`, moved onto the level or upright line through `point`.
QPointF onLine(QPointF from, QPointF point, bool level) {
    return level ? QPointF(from.x(), point.y()) : QPointF(point.x(), from.y());
}

/// Whether the end can take the level or upright line through `point` without a turn.
bool reaches(const EdgeEnd& end, QPointF point, bool level) {
    return level ? isLevelWith(end.freedom(), point) : isAboveOrBelow(end.freedom(), point);
}

/// Coordinates less than a pixel apart count as one.
void snapTo(QPointF anchor, QPointF& point) {
    if (std::abs(point.x() - anchor.x()) < 1)
        point.setX(anchor.x());
    if (std::abs(point.y() - anchor.y()) < 1)
        point.setY(anchor.y());
}

/// The waypoints name the lines that the edge runs on, level and upright in turn. An end that is in
/// line with its waypoint tells which comes first.
bool startsLevel(const Edge& edge, const QList<QPointF>& waypoints) {
    const bool first = reaches(edge.source, waypoints.first(), true);
    if (first != reaches(edge.source, waypoints.first(), false))
        return first;
    const bool level = reaches(edge.target, waypoints.last(), true);
    const bool upright = reaches(edge.target, waypoints.last(), false);
    const qsizetype counted = waypoints.size() - (edge.source.point == waypoints.first() ? 1 : 0);
    return (!level && !upright) || (counted % 2 == 0 ? level : upright);
}

QList<QPointF> cornersOnLines(const Edge& edge) {
    QList<QPointF> lines = edge.waypoints;
    QList<QPointF> corners;
    QPointF at = edge.source.aim();
    QPointF lastLine = at;
    bool level = true;
    if (!lines.isEmpty()) {
        snapTo(at, lines.first());
        if (edge.target.point)
            snapTo(*edge.target.point, lines.last());
        level = startsLevel(edge, lines);
        lastLine = lines.first();
        at = onLine(at, lastLine, level);
        if (!reaches(edge.source, lastLine, level))
            corners.append(at);
        if (edge.source.point == lines.first())
            lines.removeFirst();
    }
    for (const QPointF line : std::as_const(lines)) {
        level = !level;
        lastLine = line;
        at = onLine(at, line, level);
        corners.append(at);
    }
    if (!reaches(edge.target, lastLine, level))
        corners.append(onLine(edge.target.aim(), lastLine, level));
    const auto isInside = [](const EdgeEnd& end, QPointF corner) {
        return !end.point && isWithin(end.terminal->box, corner);
    };
    while (!corners.isEmpty() && isInside(edge.source, corners.first()))
        corners.removeFirst();
    while (!corners.isEmpty() && isInside(edge.target, corners.last()))
        corners.removeLast();
    return corners;
}

/// Whether an elbow's middle segment is level, so that it runs from top to bottom.
bool elbowIsLevel(const Edge& edge) {
    if (const QString name = edge.style.value("edgeStyle"); name != u"elbowEdgeStyle")
        return name == u"topToBottomEdgeStyle";
    const bool asked = edge.style.value("elbow") == u"vertical";
    if (!edge.source.terminal || !edge.target.terminal)
        return asked;
    const QRectF& from = edge.source.terminal->box;
    const QRectF& to = edge.target.terminal->box;
    if (edge.waypoints.isEmpty()) {
        if (std::max(from.left(), to.left()) == std::min(from.right(), to.right()))
            return true;
        return asked && std::max(from.top(), to.top()) != std::min(from.bottom(), to.bottom());
    }
    const QPointF handle = edge.waypoints.first();
    return isAboveOrBelow(from | to, handle) && (asked || !isLevelWith(from | to, handle));
}

/// An elbow's middle segment runs through its waypoint, or else halfway between its ends.
QList<QPointF> elbowCorners(const Edge& edge) {
    const bool level = elbowIsLevel(edge);
    const QRectF from = edge.source.freedom();
    const QRectF to = edge.target.freedom();
    const QPointF gapStart(std::min(from.right(), to.right()), std::min(from.bottom(), to.bottom()));
    const QPointF gapEnd(std::max(from.left(), to.left()), std::max(from.top(), to.top()));
    const QPointF middle = (gapStart + gapEnd) / 2;
    const QPointF handle =
        edge.waypoints.value(0, onLine(middle, {std::round(middle.x()), std::round(middle.y())}, level));
    QList<QPointF> corners;
    const auto addOutside = [&](QPointF corner) {
        if (!isWithin(from, corner) && !isWithin(to, corner))
            corners.append(corner);
    };
    for (const EdgeEnd* end : {&edge.source, &edge.target}) {
        const bool follows = !edge.waypoints.isEmpty() && reaches(*end, handle, !level);
        addOutside(follows ? handle : onLine(end->aim(), handle, level));
    }
    if (corners.isEmpty() && edge.waypoints.isEmpty())
        corners.append(handle);
    else if (corners.isEmpty())
        addOutside(handle);
    return corners;
}

/// An edge between entities leaves and arrives at the left or right, with a slant between.
QList<QPointF> entityCorners(const Edge& edge) {
    const double stub = edge.style.number("segment").value_or(30);
    const auto facesLeft = [&](const EdgeEnd& end, const EdgeEnd& other, const char* role) {
        const Sides sides = end.point ? Sides() : allowedSides(*end.terminal, edge.style, role);
        return sides.left != sides.right ? sides.left : other.freedom().right() < end.freedom().left();
    };
    const auto stubEnd = [&](const EdgeEnd& end, bool left) {
        return QPointF(left ? end.freedom().left() - stub : end.freedom().right() + stub, end.aim().y());
    };
    const bool fromLeft = facesLeft(edge.source, edge.target, "source");
    const bool toLeft = facesLeft(edge.target, edge.source, "target");
    const QPointF out = stubEnd(edge.source, fromLeft);
    const QPointF in = stubEnd(edge.target, toLeft);
    if (fromLeft == toLeft) {
        const double x = fromLeft ? std::min(out.x(), in.x()) : std::max(out.x(), in.x());
        return {{x, out.y()}, {x, in.y()}};
    }
    if ((out.x() < in.x()) != fromLeft)
        return {out, in};
    const double y = (out.y() + in.y()) / 2;
    return {out, {out.x(), y}, {in.x(), y}, in};
}

QList<QPointF> loopCorners(const Edge& edge) {
    if (edge.source.point && edge.target.point)
        return edge.waypoints;
    const QRectF& box = edge.source.terminal->box;
    const QPointF centre = edge.source.terminal->routingCentre();
    const double half = edge.style.number("segment").value_or(10);
    const QString side = edge.style.value("direction");
    QPointF handle(side == u"east" ? box.left() - 2 * half : box.right() + 2 * half, centre.y());
    if (side == u"north" || side == u"south")
        handle = {centre.x(), side == u"north" ? box.top() - 2 * half : box.bottom() + 2 * half};
    if (!edge.waypoints.isEmpty() && !isWithin(box, edge.waypoints.first()))
        handle = edge.waypoints.first();
    if (isAboveOrBelow(box, handle)) {
        const double reach = std::max(std::abs(centre.x() - handle.x()), half);
        return {{centre.x() - reach, handle.y()}, {centre.x() + reach, handle.y()}};
    }
    const double reach = std::max(std::abs(centre.y() - handle.y()), half);
    return {{handle.x(), centre.y() - reach}, {handle.x(), centre.y() + reach}};
}

bool isPlainLoop(const Edge& edge) {
    return edge.loop && edge.waypoints.size() < 2 &&
           !(edge.style.flag("orthogonalLoop") && (edge.source.point || edge.target.point));
}

QList<QPointF> cornersOf(const Edge& edge) {
    if (isPlainLoop(edge))
        return loopCorners(edge);
    if (!isOrthogonal(edge.style))
        return edge.waypoints;
    const QString name = edge.style.value("edgeStyle");
    if (name == u"entityRelationEdgeStyle")
        return entityCorners(edge);
    if (name != u"orthogonalEdgeStyle" && name != u"segmentEdgeStyle")
        return elbowCorners(edge);
    const bool chosenByDrawio = name == u"orthogonalEdgeStyle" && edge.waypoints.isEmpty();
    const auto chosen = chosenByDrawio ? orthogonalCorners(edge) : std::nullopt;
    return chosen ? *chosen : cornersOnLines(edge);
}

} // namespace

bool isOrthogonal(const CellStyle& style) {
    const QString name = style.value("edgeStyle");
    return name.endsWith(u"EdgeStyle") && name != u"isometricEdgeStyle" && !style.flag("noEdgeStyle");
}

QList<QPointF> withoutIdlePoints(const QList<QPointF>& path, bool curved) {
    constexpr double near = 0.01;
    QList<QPointF> kept;
    for (const QPointF point : path) {
        if (!kept.isEmpty() && QLineF(kept.last(), point).length() < near)
            continue;
        if (kept.size() > 1 && !curved) {
            const QPointF in = kept.last() - kept[kept.size() - 2];
            const QPointF out = point - kept.last();
            if (std::abs(in.x() * out.y() - in.y() * out.x()) < near && QPointF::dotProduct(in, out) > 0)
                kept.removeLast();
        }
        kept.append(point);
    }
    return kept.size() > 1 || path.isEmpty() ? kept : QList{path.first(), path.last()};
}

QList<QPointF> pathOf(const Edge& edge) {
    QList<QPointF> path = cornersOf(edge);
    const bool orthogonal = edge.style.flag("orthogonal", isOrthogonal(edge.style));
    const auto place = [&](const EdgeEnd& end, QPointF next, const QString& role) {
        const double gap = edge.style.number("perimeterSpacing").value_or(0) +
                           edge.style.number(role + "PerimeterSpacing").value_or(0);
        return end.point ? *end.point : end.terminal->meet(next, orthogonal, gap);
    };
    // The target first: with no corner between them, the source then aims at where the edge ends.
    path.append(place(edge.target, path.isEmpty() ? edge.source.freedom().center() : path.last(), "target"));
    path.prepend(place(edge.source, path.first(), "source"));
    return withoutIdlePoints(path, edge.style.flag("curved"));
}

} // namespace elbowroom::drawio
