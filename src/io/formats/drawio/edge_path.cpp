#include "io/formats/drawio/edge_path.h"

#include "base/polyline.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace elbowroom::drawio {
namespace {

bool spansY(const QRectF& box, QPointF point) {
    return point.y() >= box.top() && point.y() <= box.bottom();
}

bool spansX(const QRectF& box, QPointF point) {
    return point.x() >= box.left() && point.x() <= box.right();
}

QTransform turnAbout(QPointF centre, double degrees) {
    return QTransform().translate(centre.x(), centre.y()).rotate(degrees).translate(-centre.x(), -centre.y());
}

/// From shares of a shape that faces east to its box.
QTransform sharesToBox(const QRectF& box, int quarterTurns, QPointF flips) {
    return QTransform()
        .translate(box.center().x(), box.center().y())
        .scale(box.width() * flips.x(), box.height() * flips.y())
        .rotate(90 * quarterTurns)
        .translate(-0.5, -0.5);
}

QPointF flipsOf(const CellStyle& style) {
    return {style.flag("flipH") ? -1.0 : 1.0, style.flag("flipV") ? -1.0 : 1.0};
}

/// In shares of a shape that faces east; empty for a rectangle.
QPolygonF perimeterShares(const CellStyle& style, double width) {
    const QString name = style.value("perimeter");
    const auto inset = [&](double usualShare, double most) {
        const double share = style.flag("fixedSize") ? style.number("size").value_or(20) / width
                                                     : style.number("size").value_or(usualShare);
        return std::clamp(share, 0.0, most);
    };
    QList<QPointF> corners;
    if (name == u"ellipsePerimeter") {
        constexpr int steps = 128;
        for (int step = 0; step < steps; ++step) {
            const double angle = 2 * std::numbers::pi * step / steps;
            corners.append({(1 + std::cos(angle)) / 2, (1 + std::sin(angle)) / 2});
        }
    } else if (name == u"rhombusPerimeter") {
        corners = {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};
    } else if (name == u"trianglePerimeter") {
        corners = {{0, 0}, {1, 0.5}, {0, 1}};
    } else if (name.startsWith(u"hexagonPerimeter")) {
        const double d = name.endsWith(u'2') ? inset(0.25, 0.5) : 0.25;
        corners = {{d, 0}, {1 - d, 0}, {1, 0.5}, {1 - d, 1}, {d, 1}, {0, 0.5}};
    } else if (name == u"parallelogramPerimeter") {
        const double d = inset(0.2, 1);
        corners = {{d, 0}, {1, 0}, {1 - d, 1}, {0, 1}};
    } else if (name == u"trapezoidPerimeter") {
        const double d = inset(0.2, 0.5);
        corners = {{d, 0}, {1 - d, 0}, {1, 1}, {0, 1}};
    } else if (name == u"stepPerimeter") {
        const double d = inset(0.2, 1);
        corners = {{0, 0}, {1 - d, 0}, {1, 0.5}, {1 - d, 1}, {0, 1}, {d, 0.5}};
    }
    return corners;
}

QPointF meetRectangle(const QRectF& box, QPointF next, bool orthogonal) {
    const QPointF way = next == box.center() ? QPointF(1, 0) : next - box.center();
    const double reach = 2 * std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height());
    const QPointF radial = box.center() + way / reach;
    if (!orthogonal)
        return radial;
    const double x = std::clamp(next.x(), box.left(), box.right());
    return {x, spansX(box, next) && spansY(box, next) ? radial.y()
                                                      : std::clamp(next.y(), box.top(), box.bottom())};
}

/// The crossing of the polygon with the line from `from` through `next` that is nearest to `next`.
std::optional<QPointF> nearestCrossing(const QPolygonF& polygon, QPointF from, QPointF next) {
    constexpr double slack = 1e-6;
    std::optional<QPointF> nearest;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QLineF side(polygon[i], polygon[(i + 1) % polygon.size()]);
        QPointF crossing;
        if (side.intersects({from, next}, &crossing) == QLineF::NoIntersection ||
            QPointF::dotProduct(crossing - side.p1(), crossing - side.p2()) > slack)
            continue;
        if (!nearest || QLineF(crossing, next).length() < QLineF(*nearest, next).length())
            nearest = crossing;
    }
    return nearest;
}

/// Before rotation.
QPointF meetPerimeter(const CellStyle& style, QRectF box, QPointF next, bool orthogonal) {
    const QString name = style.value("perimeter");
    if (name == u"none" || name == u"centerPerimeter" || !(box.width() > 0 || box.height() > 0))
        return box.center();
    box.setSize(box.size().expandedTo({0.001, 0.001}));
    const bool upright = style.quarterTurns() % 2 == 1;
    if (name == u"lifelinePerimeter") {
        const double head = box.top() + style.number("size").value_or(40);
        return {box.center().x(), std::min(box.bottom(), std::max(head, next.y()))};
    }
    if (name == u"backbonePerimeter") {
        return upright ? QPointF(box.center().x(), std::clamp(next.y(), box.top(), box.bottom()))
                       : QPointF(std::clamp(next.x(), box.left(), box.right()), box.center().y());
    }
    const QPolygonF shares = perimeterShares(style, upright ? box.height() : box.width());
    if (shares.isEmpty())
        return meetRectangle(box, next, orthogonal || name == u"orthogonalPerimeter");
    QPointF from = box.center();
    if (orthogonal && spansX(box, next))
        from = next + QPointF(0, 1);
    else if (orthogonal && spansY(box, next))
        from = next + QPointF(1, 0);
    const QPolygonF polygon = sharesToBox(box, style.quarterTurns(), flipsOf(style)).map(shares);
    return nearestCrossing(polygon, from, next).value_or(box.center());
}

/// From the shares of a pin to the box, before rotation. draw.io flips only pins off the perimeter.
QTransform pinToBox(const Terminal& terminal, bool onPerimeter) {
    const CellStyle& style = terminal.style;
    const QRectF box = grownBy(terminal.box, style.number("perimeterSpacing").value_or(0));
    return sharesToBox(box, style.flag("anchorPointDirection", true) ? style.quarterTurns() : 0,
                       onPerimeter ? QPointF(1, 1) : flipsOf(style));
}

/// The ways out of a box.
constexpr QPoint leftward(-1, 0);
constexpr QPoint rightward(1, 0);
constexpr QPoint upward(0, -1);
constexpr QPoint downward(0, 1);

struct Sides {
    bool left = true;
    bool right = true;
    bool top = true;
    bool bottom = true;
};

/// The sides at which the edge may meet the terminal. `role` is "source" or "target".
Sides allowedSides(const Terminal& terminal, const CellStyle& edge, const QString& role) {
    QString names = terminal.style.value("portConstraint");
    if (names.isEmpty() || names == u"none")
        names = edge.value(role + "PortConstraint");
    const Sides sides{names.contains(u"west"), names.contains(u"east"), names.contains(u"north"),
                      names.contains(u"south")};
    return sides.left || sides.right || sides.top || sides.bottom ? sides : Sides();
}

/// One end, as the choice of corners sees it.
struct Jetty {
    QRectF box;
    QPointF port;      ///< The route meets the box in line with this.
    double length = 0; ///< How far from the box the route first turns.
    Sides allowed;
    QPoint way; ///< Null until it is chosen.

    [[nodiscard]] QRectF zone() const { return box.adjusted(-length, -length, length, length); }

    [[nodiscard]] bool allows(QPoint out) const {
        return out.x() != 0 ? (out == leftward ? allowed.left : allowed.right)
                            : (out == upward ? allowed.top : allowed.bottom);
    }

    [[nodiscard]] Jetty seenThrough(const QTransform& view) const {
        return {view.mapRect(box), view.map(port), length, allowed, view.map(way)};
    }
};

double jettyLength(const CellStyle& style, const QString& role, const QString& tip) {
    constexpr double step = 10;
    const QString key = style.value(role + "JettySize").isEmpty() ? "jettySize" : role + "JettySize";
    if (style.value(key) != u"auto")
        return style.number(key).value_or(step);
    const double arrow = style.value(tip + "Arrow") == u"none" ? 0 : style.number(tip + "Size").value_or(6);
    return step * std::max(2.0, std::ceil(arrow / step + 1));
}

Jetty jettyOf(const EdgeEnd& end, const CellStyle& style, const QString& role, const QString& tip) {
    Jetty jetty{
        .box = end.freedom(), .port = end.freedom().center(), .length = jettyLength(style, role, tip)};
    if (!end.terminal)
        return jetty;
    jetty.box = end.terminal->bounds();
    jetty.allowed = allowedSides(*end.terminal, style, role);
    const auto near = [&](double first, double second) { return end.point && std::abs(first - second) <= 1; };
    if (near(jetty.port.y(), jetty.box.top()))
        jetty.way = upward;
    else if (near(jetty.port.y(), jetty.box.bottom()))
        jetty.way = downward;
    else if (near(jetty.port.x(), jetty.box.left()))
        jetty.way = leftward;
    else if (near(jetty.port.x(), jetty.box.right()))
        jetty.way = rightward;
    return jetty;
}

/// Boxes that lie apart both ways are joined by one turn. Others face each other across their gap.
void chooseWays(Jetty& source, Jetty& target) {
    const QPointF before = source.box.topLeft() - target.box.bottomRight();
    const QPointF after = target.box.topLeft() - source.box.bottomRight();
    const auto facing = [](const Jetty& jetty, QPoint out) {
        return jetty.way.isNull() && !jetty.allows(out) ? -out : out;
    };
    const QPoint across = before.x() >= after.x() ? leftward : rightward;
    const QPoint along = before.y() >= after.y() ? upward : downward;
    const std::array sourceWays{facing(source, across), facing(source, along)};
    const std::array targetWays{facing(target, -across), facing(target, -along)};
    const bool apartAcross = std::max(before.x(), after.x()) > 0;
    const bool apartAlong = std::max(before.y(), after.y()) > 0;
    std::size_t sourceAxis = apartAcross && !apartAlong ? 0 : 1;
    std::size_t targetAxis = sourceAxis;
    if (apartAcross && apartAlong && source.allows(sourceWays[0]) && target.allows(targetWays[1]))
        sourceAxis = 0;
    else if (apartAcross && apartAlong && source.allows(sourceWays[1]) && target.allows(targetWays[0]))
        targetAxis = 0;
    if (source.way.isNull())
        source.way = sourceWays.at(source.allows(sourceWays.at(sourceAxis)) ? sourceAxis : 1 - sourceAxis);
    if (target.way.isNull())
        target.way = targetWays.at(target.allows(targetWays.at(targetAxis)) ? targetAxis : 1 - targetAxis);
}

/// Draws corners, starting horizontal. A move to a line that is already passed does nothing.
class CornerPen {
public:
    explicit CornerPen(QPointF start) : corners_{start} {}

    [[nodiscard]] QPointF at() const { return corners_.last(); }
    CornerPen& left(double x) { return moveTo({std::min(x, at().x()), at().y()}); }
    CornerPen& right(double x) { return moveTo({std::max(x, at().x()), at().y()}); }
    CornerPen& up(double y) { return moveTo({at().x(), std::min(y, at().y())}); }
    CornerPen& down(double y) { return moveTo({at().x(), std::max(y, at().y())}); }
    CornerPen& leftBy(double distance) { return left(at().x() - distance); }
    CornerPen& upBy(double distance) { return up(at().y() - distance); }

    /// The last point is no corner if the pen already runs as the route must arrive.
    [[nodiscard]] QList<QPointF> corners(bool arrivesHorizontal) const {
        return corners_.first(corners_.size() - (horizontal_ == arrivesHorizontal ? 1 : 0));
    }

private:
    CornerPen& moveTo(QPointF point) {
        if (point == at())
            return *this;
        if ((point.y() == at().y()) == horizontal_) {
            corners_.last() = point;
        } else {
            corners_.append(point);
            horizontal_ = !horizontal_;
        }
        return *this;
    }

    QList<QPointF> corners_;
    bool horizontal_ = true;
};

/// For a source that is left at its left or right, and a target that lies up and to the left of it.
QList<QPointF> cornersUpAndLeft(const Jetty& source, const Jetty& target) {
    const QRectF from = source.zone();
    const QRectF to = target.zone();
    const QPointF port = target.port;
    const double halfAcross = std::max(from.left() - to.right(), 0.0) / 2;
    const double halfAlong = std::max(from.top() - to.bottom(), 0.0) / 2;
    CornerPen pen({source.way == leftward ? from.left() : from.right(), source.port.y()});
    if (source.way == leftward) {
        pen.leftBy(halfAcross);
        if (target.way == leftward)
            pen.down(to.bottom()).left(to.left()).up(port.y());
        else if (target.way == upward)
            pen.up(from.top()).upBy(halfAlong).right(to.right()).up(to.top()).left(port.x());
        else if (target.way == rightward)
            pen.up(from.top()).upBy(halfAlong).down(port.y()).right(to.right()).up(port.y());
        else
            pen.down(to.bottom())
                .left(port.x())
                .up(from.top())
                .upBy(halfAlong)
                .right(port.x())
                .down(to.bottom());
    } else if (target.way == upward) {
        pen.up(to.top()).left(port.x());
    } else if (target.way == rightward) {
        pen.up(from.top()).up(port.y()).left(from.left()).leftBy(halfAcross).down(port.y()).right(to.right());
    } else {
        pen.up(from.top()).upBy(halfAlong).left(from.left()).leftBy(halfAcross).down(to.bottom());
        if (target.way == leftward)
            pen.left(to.left()).up(port.y());
        else
            pen.left(port.x()).right(port.x());
    }
    return pen.corners(target.way.x() != 0);
}

/// The corners that draw.io chooses for an orthogonal edge without waypoints. It looks at the two ends
/// alone. Nothing if they are fixed too near each other for that.
std::optional<QList<QPointF>> orthogonalCorners(const Edge& edge) {
    Jetty source = jettyOf(edge.source, edge.style, "source", "start");
    Jetty target = jettyOf(edge.target, edge.style, "target", "end");
    if (edge.loop)
        source.length = target.length = std::max(source.length, target.length);
    if (edge.source.point && edge.target.point &&
        QLineF(source.port, target.port).length() < source.length + target.length)
        return std::nullopt;
    if ((edge.source.terminal && source.box.isEmpty()) || (edge.target.terminal && target.box.isEmpty()))
        return QList<QPointF>();
    chooseWays(source, target);

    // Every other case is a mirror image of one that cornersUpAndLeft() knows.
    const QPointF apart = source.box.center() - target.box.center();
    const bool liesLeft = apart.x() > 0 || (apart.x() == 0 && apart.y() > 0);
    const bool liesUp = apart.y() > 0 || (apart.y() == 0 && apart.x() < 0);
    QTransform view = QTransform::fromScale(liesLeft ? 1 : -1, liesUp ? 1 : -1);
    if (source.way.x() == 0)
        view *= QTransform(0, 1, 1, 0, 0, 0);
    return view.inverted().map(
        QPolygonF(cornersUpAndLeft(source.seenThrough(view), target.seenThrough(view))));
}

bool isWithin(const QRectF& box, QPointF point) {
    return spansY(box, point) && spansX(box, point);
}

/// `from`, moved onto the horizontal or vertical line through `point`.
QPointF onLine(QPointF from, QPointF point, bool horizontal) {
    return horizontal ? QPointF(from.x(), point.y()) : QPointF(point.x(), from.y());
}

/// Whether the end can take the horizontal or vertical line through `point` without a turn.
bool reaches(const EdgeEnd& end, QPointF point, bool horizontal) {
    return horizontal ? spansY(end.freedom(), point) : spansX(end.freedom(), point);
}

/// Coordinates less than a pixel apart count as one.
void snapTo(QPointF anchor, QPointF& point) {
    if (std::abs(point.x() - anchor.x()) < 1)
        point.setX(anchor.x());
    if (std::abs(point.y() - anchor.y()) < 1)
        point.setY(anchor.y());
}

/// The waypoints name the lines that the edge runs on, horizontal and vertical in turn. An end that is in
/// line with its waypoint tells which comes first.
bool startsHorizontal(const Edge& edge, const QList<QPointF>& waypoints) {
    const bool first = reaches(edge.source, waypoints.first(), true);
    if (first != reaches(edge.source, waypoints.first(), false))
        return first;
    const bool horizontal = reaches(edge.target, waypoints.last(), true);
    const bool upright = reaches(edge.target, waypoints.last(), false);
    const qsizetype counted = waypoints.size() - (edge.source.point == waypoints.first() ? 1 : 0);
    return (!horizontal && !upright) || (counted % 2 == 0 ? horizontal : upright);
}

QList<QPointF> cornersOnLines(const Edge& edge) {
    QList<QPointF> lines = edge.waypoints;
    QList<QPointF> corners;
    QPointF at = edge.source.aim();
    QPointF lastLine = at;
    bool horizontal = true;
    if (!lines.isEmpty()) {
        snapTo(at, lines.first());
        if (edge.target.point)
            snapTo(*edge.target.point, lines.last());
        horizontal = startsHorizontal(edge, lines);
        lastLine = lines.first();
        at = onLine(at, lastLine, horizontal);
        if (!reaches(edge.source, lastLine, horizontal))
            corners.append(at);
        if (edge.source.point == lines.first())
            lines.removeFirst();
    }
    for (const QPointF line : std::as_const(lines)) {
        horizontal = !horizontal;
        lastLine = line;
        at = onLine(at, line, horizontal);
        corners.append(at);
    }
    if (!reaches(edge.target, lastLine, horizontal))
        corners.append(onLine(edge.target.aim(), lastLine, horizontal));
    const auto isInside = [](const EdgeEnd& end, QPointF corner) {
        return !end.point && isWithin(end.terminal->box, corner);
    };
    while (!corners.isEmpty() && isInside(edge.source, corners.first()))
        corners.removeFirst();
    while (!corners.isEmpty() && isInside(edge.target, corners.last()))
        corners.removeLast();
    return corners;
}

/// Whether an elbow's middle segment is horizontal, so that it runs from top to bottom.
bool elbowIsHorizontal(const Edge& edge) {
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
    return spansX(from | to, handle) && (asked || !spansY(from | to, handle));
}

/// An elbow's middle segment runs through its waypoint, or else halfway between its ends.
QList<QPointF> elbowCorners(const Edge& edge) {
    const bool horizontal = elbowIsHorizontal(edge);
    const QRectF from = edge.source.freedom();
    const QRectF to = edge.target.freedom();
    const QPointF gapStart(std::min(from.right(), to.right()), std::min(from.bottom(), to.bottom()));
    const QPointF gapEnd(std::max(from.left(), to.left()), std::max(from.top(), to.top()));
    const QPointF middle = (gapStart + gapEnd) / 2;
    const QPointF handle =
        edge.waypoints.value(0, onLine(middle, {std::round(middle.x()), std::round(middle.y())}, horizontal));
    QList<QPointF> corners;
    const auto addOutside = [&](QPointF corner) {
        if (!isWithin(from, corner) && !isWithin(to, corner))
            corners.append(corner);
    };
    for (const EdgeEnd* end : {&edge.source, &edge.target}) {
        const bool follows = !edge.waypoints.isEmpty() && reaches(*end, handle, !horizontal);
        addOutside(follows ? handle : onLine(end->aim(), handle, horizontal));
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
    if (spansX(box, handle)) {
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

double Terminal::rotation() const {
    return std::remainder(style.number("rotation").value_or(0), 360);
}

QRectF Terminal::bounds() const {
    return turnAbout(box.center(), rotation()).mapRect(box);
}

QPointF Terminal::routingCentre() const {
    return box.center() + QPointF(style.number("routingCenterX").value_or(0) * box.width(),
                                  style.number("routingCenterY").value_or(0) * box.height());
}

std::optional<QPointF> Terminal::pin(const CellStyle& edge, const QString& prefix) const {
    if (style.value("perimeter") == u"centerPerimeter")
        return box.center();
    const auto x = edge.number(prefix + u'X');
    const auto y = edge.number(prefix + u'Y');
    if (!x || !y)
        return std::nullopt;
    const bool onPerimeter = edge.flag(prefix + "Perimeter", true);
    const QSizeF size =
        (style.quarterTurns() % 2 == 1 ? box.size().transposed() : box.size()).expandedTo({1, 1});
    QPointF point = pinToBox(*this, onPerimeter)
                        .map(QPointF(*x + edge.number(prefix + "Dx").value_or(0) / size.width(),
                                     *y + edge.number(prefix + "Dy").value_or(0) / size.height()));
    if (onPerimeter)
        point =
            meetPerimeter(style, grownBy(box, style.number("perimeterSpacing").value_or(0)), point, false);
    return turnAbout(box.center(), rotation()).map(point);
}

void Terminal::setPin(CellStyle& edge, const QString& prefix, QPointF point) const {
    const QPointF unturned = turnAbout(box.center(), -rotation()).map(point);
    const QPointF shares = pinToBox(*this, false).inverted().map(unturned);
    edge.set(prefix + u'X', std::round(shares.x() * 100'000) / 100'000);
    edge.set(prefix + u'Y', std::round(shares.y() * 100'000) / 100'000);
    edge.set(prefix + "Perimeter", 0);
    edge.remove(prefix + "Dx");
    edge.remove(prefix + "Dy");
}

QPointF Terminal::meet(QPointF next, bool orthogonal, double gap) const {
    const QTransform turn = turnAbout(box.center(), rotation());
    const QRectF spaced = grownBy(box, gap + style.number("perimeterSpacing").value_or(0));
    return turn.map(meetPerimeter(style, spaced, turn.inverted().map(next), orthogonal && rotation() == 0));
}

void removePin(CellStyle& edge, const QString& prefix) {
    for (const char* key : {"X", "Y", "Dx", "Dy", "Perimeter"})
        edge.remove(prefix + key);
}

bool isOrthogonal(const CellStyle& style) {
    const QString name = style.value("edgeStyle");
    return name.endsWith(u"EdgeStyle") && name != u"isometricEdgeStyle" && !style.flag("noEdgeStyle");
}

QList<QPointF> withoutRedundantPoints(const QList<QPointF>& path, bool curved) {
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
    return withoutRedundantPoints(path, edge.style.flag("curved"));
}

} // namespace elbowroom::drawio
