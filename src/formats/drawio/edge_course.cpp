#include "formats/drawio/edge_course.h"

#include "formats/drawio/drawn_path.h"
#include "formats/drawio/looks.h"
#include "model/outline.h"

#include <QHash>

#include <cmath>

namespace elbowroom::drawio {
namespace {

constexpr QPointF middle(0.5, 0.5);

/// How far out an offset from the middle is, where 1 is on the outline.
double reachOf(QPointF offset, Kind kind) {
    if (kind == Kind::Decision)
        return 2 * offset.manhattanLength();
    if (kind == Kind::Ellipse)
        return 2 * std::hypot(offset.x(), offset.y());
    return 2 * std::max(std::abs(offset.x()), std::abs(offset.y()));
}

/// Where `toward` lies, seen from a corner that two sides share, decides between them.
void pinAt(End& end, QPointF offset, const QRectF& box, QPointF toward) {
    constexpr double corner = 0.02;
    const double lean = std::abs(offset.x()) - std::abs(offset.y());
    const QPointF onward =
        toward - box.center() - QPointF(offset.x() * box.width(), offset.y() * box.height());
    const bool sideways = std::abs(lean) > corner ? lean > 0
                                                  : std::copysign(1, offset.x()) * onward.x() >
                                                        std::copysign(1, offset.y()) * onward.y();
    if (sideways)
        end.side = offset.x() < 0 ? Side::Left : Side::Right;
    else
        end.side = offset.y() < 0 ? Side::Top : Side::Bottom;
    end.at = std::round(std::clamp((sideways ? offset.y() : offset.x()) + 0.5, 0.0, 1.0) * 10'000) / 10'000;
}

End endOf(const Terminal& terminal, const CellStyle& edge, const QString& prefix, QPointF toward) {
    if (!terminal.shape)
        return {.point = terminal.point};
    const Shape& shape = *terminal.shape;
    End end{.shape = shape.id};
    const auto x = edge.number(prefix + u'X');
    const auto y = edge.number(prefix + u'Y');
    if (!x || !y)
        return end;
    const bool onPerimeter = edge.flag(prefix + "Perimeter", true);
    const QPointF nudge(edge.number(prefix + "Dx").value_or(0) / shape.box.width(),
                        edge.number(prefix + "Dy").value_or(0) / shape.box.height());
    const QPointF offset = terminal.turning->pinTransform(onPerimeter).map(QPointF(*x, *y) + nudge - middle);
    const double reach = reachOf(offset, shape.kind);
    if (reach > 0.1 && reach < 1e6) // A pin in the very middle names no side.
        pinAt(end, onPerimeter ? offset / reach : offset, shape.box, toward);
    return end;
}

/// What an end allows of the segment next to it: a box to leave from, or a single point.
QRectF freedomOf(const End& end, const Terminal& terminal) {
    if (!terminal.shape || !end.at)
        return terminal.box();
    return {portPosition(*terminal.shape, *end.side, *end.at), QSizeF(0, 0)};
}

Via lineOf(const QLineF& segment) {
    return isLevel(segment) ? Via{.y = segment.y1()} : Via{.x = segment.x1()};
}

/// Keeps a free end to the side that `leaving` goes out of.
void keepToSide(End& end, const QLineF& leaving) {
    if (!end.shape || end.side)
        return;
    if (isLevel(leaving))
        end.side = leaving.dx() < 0 ? Side::Left : Side::Right;
    else
        end.side = leaving.dy() < 0 ? Side::Top : Side::Bottom;
}

/// Whether an end takes that line by itself, or one so near that holding it would only make a kink.
bool takesByItself(const QRectF& freedom, const QLineF& segment) {
    constexpr double kink = 6;
    const QPointF offset = segment.p1() - freedom.center();
    return std::abs(isLevel(segment) ? offset.y() : offset.x()) <= kink;
}

/// Holds only the lines that the ends would not take, so that the route still follows its shapes.
QList<Via> linesToHold(QList<QLineF> segments, const QRectF& from, const QRectF& to) {
    const QList<QLineF> all = segments;
    if (takesByItself(from, segments.first()))
        segments.removeFirst();
    if (!segments.isEmpty() && takesByItself(to, segments.last()))
        segments.removeLast();
    if (segments.isEmpty() && all.size() == 2)
        return {{all.first().x2(), all.first().y2()}};
    QList<Via> lines;
    for (const QLineF& segment : std::as_const(segments))
        lines.append(lineOf(segment));
    return lines;
}

} // namespace

Turning::Turning(const CellStyle& style)
    : direction(QHash<QString, double>{{"south", 90}, {"west", 180}, {"north", 270}}.value(
          style.value("direction"))),
      flip(style.flag("flipH") ? -1 : 1, style.flag("flipV") ? -1 : 1),
      rotation(90 * std::round(std::remainder(style.number("rotation").value_or(0), 360) / 90)) {}

QTransform Turning::pinTransform(bool onPerimeter) const {
    const QTransform flips = onPerimeter ? QTransform() : QTransform::fromScale(flip.x(), flip.y());
    return QTransform().rotate(direction) * flips * QTransform().rotate(rotation);
}

void importCourse(const CellStyle& style, const Terminal& source, const Terminal& target,
                  const QList<QPointF>& waypoints, Connector& connector) {
    connector.from = endOf(source, style, "exit", waypoints.value(0, target.box().center()));
    connector.to =
        endOf(target, style, "entry", waypoints.value(waypoints.size() - 1, source.box().center()));
    const bool plainLoop = source.shape && source.shape == target.shape && waypoints.size() < 2;
    connector.route = isOrthogonal(style) || plainLoop ? RouteStyle::Orthogonal : RouteStyle::Straight;

    if (connector.route == RouteStyle::Straight || plainLoop) {
        for (const QPointF point : waypoints)
            connector.via.append({point.x(), point.y()});
        return;
    }
    const QRectF from = freedomOf(connector.from, source);
    const QRectF to = freedomOf(connector.to, target);
    const QList<QLineF> segments = drawnSegments(style, waypoints, from, to);
    if (segments.isEmpty())
        return;
    keepToSide(connector.from, segments.first());
    keepToSide(connector.to, {segments.last().p2(), segments.last().p1()});
    if (!waypoints.isEmpty())
        connector.via = linesToHold(segments, from, to);
}

void exportPin(CellStyle& edgeStyle, const QString& prefix, const Shape& shape, const CellStyle& shapeStyle,
               QPointF place) {
    const QPointF offset = place - shape.box.center();
    const QPointF shares(offset.x() / shape.box.width(), offset.y() / shape.box.height());
    const QPointF pin = Turning(shapeStyle).pinTransform(false).inverted().map(shares) + middle;
    edgeStyle.set(prefix + u'X', std::round(pin.x() * 100'000) / 100'000);
    edgeStyle.set(prefix + u'Y', std::round(pin.y() * 100'000) / 100'000);
    edgeStyle.set(prefix + "Perimeter", 0);
    edgeStyle.remove(prefix + "Dx");
    edgeStyle.remove(prefix + "Dy");
}

} // namespace elbowroom::drawio
