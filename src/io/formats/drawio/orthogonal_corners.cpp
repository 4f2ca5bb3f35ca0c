#include "io/formats/drawio/orthogonal_corners.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom::drawio {
namespace {

/// The ways out of a box.
constexpr QPoint leftward(-1, 0);
constexpr QPoint rightward(1, 0);
constexpr QPoint upward(0, -1);
constexpr QPoint downward(0, 1);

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

/// Draws corners, starting level. A move to a line that is already passed does nothing.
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
    [[nodiscard]] QList<QPointF> corners(bool arrivesLevel) const {
        return corners_.first(corners_.size() - (level_ == arrivesLevel ? 1 : 0));
    }

private:
    CornerPen& moveTo(QPointF point) {
        if (point == at())
            return *this;
        if ((point.y() == at().y()) == level_) {
            corners_.last() = point;
        } else {
            corners_.append(point);
            level_ = !level_;
        }
        return *this;
    }

    QList<QPointF> corners_;
    bool level_ = true;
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

} // namespace

Sides allowedSides(const Terminal& terminal, const CellStyle& edge, const QString& role) {
    QString names = terminal.style.value("portConstraint");
    if (names.isEmpty() || names == u"none")
        names = edge.value(role + "PortConstraint");
    const Sides sides{names.contains(u"west"), names.contains(u"east"), names.contains(u"north"),
                      names.contains(u"south")};
    return sides.left || sides.right || sides.top || sides.bottom ? sides : Sides();
}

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

} // namespace elbowroom::drawio
