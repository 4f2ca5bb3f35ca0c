#include "formats/drawio/edge_course.h"

#include "formats/drawio/looks.h"
#include "model/outline.h"

#include <QTransform>

#include <cmath>

namespace elbowroom::drawio {
namespace {

constexpr double tolerance = 1; ///< draw.io takes coordinates this close as equal.
constexpr QPointF middle(0.5, 0.5);

/// A pin is given as shares of the shape before it is flipped and turned. This maps it, measured from
/// the middle, to shares of the box as it is imported.
QTransform pinTransform(const CellStyle& shape, bool onPerimeter) {
    const qsizetype direction = std::max<qsizetype>(
        QStringList{"east", "south", "west", "north"}.indexOf(shape.value("direction")), 0);
    const double quarters = std::round(std::remainder(shape.number("rotation").value_or(0), 360) / 90);
    QTransform transform = QTransform().rotate(90 * static_cast<double>(direction));
    if (!onPerimeter)
        transform *= QTransform::fromScale(shape.flag("flipH") ? -1 : 1, shape.flag("flipV") ? -1 : 1);
    return transform * QTransform().rotate(90 * quarters);
}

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
    const QPointF offset =
        pinTransform(CellStyle(shape.drawioStyle), onPerimeter).map(QPointF(*x, *y) + nudge - middle);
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

bool isLevelWith(const QRectF& box, QPointF point) {
    return point.y() >= box.top() - tolerance && point.y() <= box.bottom() + tolerance;
}

bool isAboveOrBelow(const QRectF& box, QPointF point) {
    return point.x() >= box.left() - tolerance && point.x() <= box.right() + tolerance;
}

/// The waypoints of an orthogonal edge name the lines that it runs on, horizontal and vertical in turn.
/// An end that is in line with its waypoint tells which comes first.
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

/// Whether the end takes that line by itself, so that it need not be held there when its shape moves.
/// If so, a free end is kept to the side that faces `corner`.
bool takeOverLine(const Via& line, QPointF corner, const QRectF& freedom, End& end) {
    const QPointF centre = freedom.center();
    if (std::abs(line.x ? *line.x - centre.x() : *line.y - centre.y()) > tolerance)
        return false;
    if (end.shape && !end.side && !freedom.contains(corner)) {
        const Side before = line.x ? Side::Top : Side::Left;
        const Side after = line.x ? Side::Bottom : Side::Right;
        end.side = (line.x ? corner.y() < centre.y() : corner.x() < centre.x()) ? before : after;
    }
    return true;
}

QPointF crossingOf(const Via& first, const Via& second) {
    return first.x ? QPointF(*first.x, *second.y) : QPointF(*second.x, *first.y);
}

void importSegments(const QList<QPointF>& waypoints, const QRectF& from, const QRectF& to,
                    Connector& connector) {
    QList<Via> lines;
    bool level = startsLevel(waypoints, from, to);
    for (const QPointF point : QList{waypoints.first()} + waypoints) {
        lines.append(level ? Via{.y = point.y()} : Via{.x = point.x()});
        level = !level;
    }
    const QPointF firstCorner = crossingOf(lines[0], lines[1]);
    const QPointF lastCorner = crossingOf(lines[lines.size() - 2], lines.last());
    if (takeOverLine(lines.first(), firstCorner, from, connector.from))
        lines.removeFirst();
    if (takeOverLine(lines.last(), lastCorner, to, connector.to))
        lines.removeLast();
    connector.via = lines.isEmpty() ? QList{Via{firstCorner.x(), firstCorner.y()}} : lines;
}

/// An elbow's one waypoint places its middle segment.
Via elbowLine(const CellStyle& style, QPointF waypoint, const QRectF& from, const QRectF& to) {
    const QRectF both(QPointF(std::min(from.left(), to.left()), std::min(from.top(), to.top())),
                      QPointF(std::max(from.right(), to.right()), std::max(from.bottom(), to.bottom())));
    const QString router = style.value("edgeStyle");
    const bool level = router == u"topToBottomEdgeStyle" ||
                       (router == u"elbowEdgeStyle" && isAboveOrBelow(both, waypoint) &&
                        (!isLevelWith(both, waypoint) || style.value("elbow") == u"vertical"));
    return level ? Via{.y = waypoint.y()} : Via{.x = waypoint.x()};
}

} // namespace

void importCourse(const CellStyle& style, const Terminal& source, const Terminal& target,
                  const QList<QPointF>& waypoints, Connector& connector) {
    connector.from = endOf(source, style, "exit", waypoints.value(0, target.box().center()));
    connector.to =
        endOf(target, style, "entry", waypoints.value(waypoints.size() - 1, source.box().center()));
    const bool plainLoop = source.shape && source.shape == target.shape && waypoints.size() < 2;
    connector.route = isOrthogonal(style) || plainLoop ? RouteStyle::Orthogonal : RouteStyle::Straight;

    const QString router = style.value("edgeStyle");
    if (connector.route == RouteStyle::Straight) {
        for (const QPointF point : waypoints)
            connector.via.append({point.x(), point.y()});
    } else if (waypoints.isEmpty() || router == u"entityRelationEdgeStyle") {
        return;
    } else if (plainLoop) {
        connector.via = {{waypoints[0].x(), waypoints[0].y()}};
    } else if (router == u"orthogonalEdgeStyle" || router == u"segmentEdgeStyle") {
        importSegments(waypoints, freedomOf(connector.from, source), freedomOf(connector.to, target),
                       connector);
    } else {
        connector.via = {elbowLine(style, waypoints[0], source.box(), target.box())};
    }
}

void exportPin(CellStyle& edgeStyle, const QString& prefix, const Shape& shape, const CellStyle& shapeStyle,
               QPointF place) {
    const QPointF offset = place - shape.box.center();
    const QPointF shares(offset.x() / shape.box.width(), offset.y() / shape.box.height());
    const QPointF pin = pinTransform(shapeStyle, false).inverted().map(shares) + middle;
    edgeStyle.set(prefix + u'X', std::round(pin.x() * 100'000) / 100'000);
    edgeStyle.set(prefix + u'Y', std::round(pin.y() * 100'000) / 100'000);
    edgeStyle.set(prefix + "Perimeter", 0);
    edgeStyle.remove(prefix + "Dx");
    edgeStyle.remove(prefix + "Dy");
}

} // namespace elbowroom::drawio
