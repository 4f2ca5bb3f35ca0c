#include "io/formats/drawio/terminal.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace elbowroom::drawio {
namespace {

QRectF grownBy(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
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

bool spansX(const QRectF& box, QPointF point) {
    return point.x() >= box.left() && point.x() <= box.right();
}

bool spansY(const QRectF& box, QPointF point) {
    return point.y() >= box.top() && point.y() <= box.bottom();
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

} // namespace elbowroom::drawio
