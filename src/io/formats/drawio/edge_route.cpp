
#include "base/polyline.h"
#include "io/formats/drawio/mapping.h"
#include "model/outline.h"
#include "model/quantize.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace elbowroom::drawio {
namespace {

bool isHorizontal(const QLineF& segment) {
    return std::abs(segment.dx()) > std::abs(segment.dy());
}

/// Pins the end where `leaving` starts. At a corner, the direction of `leaving` chooses the side.
void pinAt(End& end, const QRectF& box, const QLineF& leaving) {
    constexpr double corner = 0.02;
    const QPointF arm = leaving.p1() - box.center();
    const QPointF offset(arm.x() / box.width(), arm.y() / box.height());
    if (const double reach = offset.manhattanLength(); !(reach > 0.05 && reach < 1e6))
        return; // A pin in the very middle names no side.
    const double lean = std::abs(offset.x()) - std::abs(offset.y());
    const bool sideways = std::abs(lean) > corner ? lean > 0
                                                  : std::copysign(1, offset.x()) * leaving.dx() >
                                                        std::copysign(1, offset.y()) * leaving.dy();
    if (sideways)
        end.side = offset.x() < 0 ? Side::Left : Side::Right;
    else
        end.side = offset.y() < 0 ? Side::Top : Side::Bottom;
    end.at = quantizedShare(std::clamp((sideways ? offset.y() : offset.x()) + 0.5, 0.0, 1.0));
}

End endOf(const EdgeEnd& given, const Shape* shape, const QLineF& leaving) {
    if (!shape)
        return {.point = leaving.p1()};
    End end{.shape = shape->id};
    if (given.point)
        pinAt(end, boundsOf(*shape), leaving);
    return end;
}

/// Keeps a free end to the side that `leaving` goes out of.
void keepToSide(End& end, const QLineF& leaving) {
    if (!end.shape || end.side)
        return;
    if (isHorizontal(leaving))
        end.side = leaving.dx() < 0 ? Side::Left : Side::Right;
    else
        end.side = leaving.dy() < 0 ? Side::Top : Side::Bottom;
}

/// Whether the router would put the end on that segment's line, or very near it, without a waypoint.
bool takesByItself(const EdgeEnd& end, const QLineF& segment) {
    constexpr double kink = 6;
    const QPointF offset = segment.p1() - end.freedom().center();
    return std::abs(isHorizontal(segment) ? offset.y() : offset.x()) <= kink;
}

/// Holds only the lines that the ends would not take, so that the route still follows its shapes.
QList<Via> linesToHold(const Edge& edge, const QList<QPointF>& route) {
    QList<QLineF> segments;
    for (qsizetype i = 1; i < route.size(); ++i)
        segments.append({route[i - 1], route[i]});
    if (takesByItself(edge.source, segments.first()))
        segments.removeFirst();
    if (!segments.isEmpty() && takesByItself(edge.target, segments.last()))
        segments.removeLast();
    if (segments.isEmpty() && route.size() == 3)
        return {{route[1].x(), route[1].y()}};
    QList<Via> lines;
    for (const QLineF& segment : std::as_const(segments))
        lines.append(isHorizontal(segment) ? Via{.y = segment.y1()} : Via{.x = segment.x1()});
    return lines;
}

RouteStyle routeStyleOf(const Edge& edge) {
    return isOrthogonal(edge.style) || (edge.loop && edge.waypoints.size() < 2) ? RouteStyle::Orthogonal
                                                                                : RouteStyle::Straight;
}

bool isNearly(QPointF first, QPointF second) {
    return (first - second).manhattanLength() < 0.1;
}

/// The route without the jogs of a few hundredths of a pixel that rounding makes or removes.
QList<QPointF> cornersIn(QList<QPointF> route, bool curved) {
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QPointF step = route[i] - route[i - 1];
        route[i] -=
            QPointF(std::abs(step.x()) < 0.05 ? step.x() : 0, std::abs(step.y()) < 0.05 ? step.y() : 0);
    }
    return withoutRedundantPoints(route, curved);
}

/// Adds waypoints, and then pins, only until draw.io draws the route, so that ends stay free if they can.
class RouteWriter {
public:
    RouteWriter(const Connector& connector, const QList<QPointF>& points, SheetView& view, qsizetype index,
                Cell& cell)
        : connector_(connector),
          points_(points),
          view_(view),
          index_(index),
          cell_(cell),
          style_(cell.style) {}

    void write() {
        if (isRight())
            return;
        setEdgeStyle();
        Geometry& geometry = cell_.geometry;
        placeLooseEnd(connector_.from, 0, cell_.source, geometry.sourcePoint);
        placeLooseEnd(connector_.to, points_.size() - 1, cell_.target, geometry.targetPoint);
        geometry.waypoints.clear();
        pin(connector_.from.at || connector_.from.connector, connector_.to.at || connector_.to.connector);
        // draw.io chooses no corners for an edge that ends on an edge.
        const bool mayChoose =
            connector_.via.isEmpty() && !connector_.from.connector && !connector_.to.connector;
        if (points_.size() < 2 || (mayChoose && isRight()))
            return;
        for (const QPointF point : points_.sliced(1, points_.size() - 2))
            geometry.waypoints.append(local(point));
        if (!isRight())
            pin(true, true);
        if (!isRight() &&
            geometry.waypoints.isEmpty()) // Without one, draw.io would go round the shapes' margins.
            geometry.waypoints.append(local((points_.first() + points_.last()) / 2));
    }

private:
    [[nodiscard]] QPointF local(QPointF point) const { return quantized(point - view_.originOf(index_)); }

    void placeLooseEnd(const End& end, qsizetype tip, QString& terminal,
                       std::optional<QPointF>& point) const {
        if (end.shape)
            return;
        point = local(points_.value(tip, end.point));
        if (!end.connector)
            terminal = QString();
    }

    [[nodiscard]] bool isRight() const {
        const std::optional<Edge> edge = view_.edgeOf(index_);
        if (!edge ||
            (routeStyleOf(*edge) == RouteStyle::Orthogonal) != (connector_.route == RouteStyle::Orthogonal))
            return false;
        const bool curved = style_.flag("curved");
        return std::ranges::equal(cornersIn(pathOf(*edge), curved), cornersIn(points_, curved), isNearly);
    }

    void setEdgeStyle() {
        const bool orthogonal = connector_.route == RouteStyle::Orthogonal;
        if (orthogonal ? style_.value("edgeStyle") != u"orthogonalEdgeStyle" : isOrthogonal(style_))
            style_.set("edgeStyle", orthogonal ? "orthogonalEdgeStyle" : "none");
        if (orthogonal)
            style_.remove("noEdgeStyle");
        if (connector_.from.shape && connector_.from.shape == connector_.to.shape)
            style_.set("orthogonalLoop", 1);
    }

    void pin(bool source, bool target) {
        if (const std::optional<Edge> edge = view_.edgeOf(index_); edge && points_.size() > 1) {
            pinEnd(edge->source, "exit", source, points_.first());
            pinEnd(edge->target, "entry", target, points_.last());
        }
        cell_.style = style_.text();
    }

    void pinEnd(const EdgeEnd& end, const QString& prefix, bool pinned, QPointF point) {
        const std::optional<Terminal>& terminal = end.host ? end.host : end.terminal;
        if (!terminal || !pinned)
            removePin(style_, prefix);
        else if (!end.point || !isNearly(*end.point, point))
            terminal->setPin(style_, prefix, point);
    }

    const Connector& connector_;
    const QList<QPointF>& points_;
    SheetView& view_;
    qsizetype index_;
    Cell& cell_;
    CellStyle style_;
};

} // namespace

void importRoute(const Edge& edge, const QList<QPointF>& route, const Shape* source, const Shape* target,
                 Connector& connector) {
    const QLineF leaving(route.first(), route[1]);
    const QLineF arriving(route.last(), route[route.size() - 2]);
    connector.keptRoute = route;
    connector.from = endOf(edge.source, source, leaving);
    connector.to = endOf(edge.target, target, arriving);
    connector.route = routeStyleOf(edge);
    if (connector.route == RouteStyle::Straight) {
        if (edge.style.value(routeKey) == u"direct") {
            connector.route = RouteStyle::Direct;
            return;
        }
        for (const QPointF point : edge.waypoints)
            connector.via.append({point.x(), point.y()});
        return;
    }
    if (edge.waypoints.isEmpty() && edge.style.value("edgeStyle") == u"orthogonalEdgeStyle")
        return; // draw.io chose the way, so ours may.
    keepToSide(connector.from, leaving);
    keepToSide(connector.to, arriving);
    if (!edge.waypoints.isEmpty() && !edge.loop &&
        edge.style.value("edgeStyle") != u"entityRelationEdgeStyle")
        connector.via = linesToHold(edge, route);
}

void exportRoute(const Connector& connector, const QList<QPointF>& points, SheetView& view, qsizetype index,
                 Cell& cell) {
    RouteWriter(connector, points, view, index, cell).write();
    view.forgetRoute(index);
}

void importLabelPlace(SheetView& view, qsizetype index, Label& label) {
    const Cell& cell = view.at(index);
    const Geometry& geometry = cell.geometry;
    const bool own = cell.type == Cell::Type::Edge;
    const QList<QPointF> route = view.routeOf(own ? index : view.parentOf(index));
    const bool onRoute =
        geometry.relative && std::abs(geometry.box.x()) <= 1 && std::isfinite(geometry.box.y());
    label.along = onRoute ? quantizedShare((geometry.box.x() + 1) / 2) : 0.5;
    label.beside = onRoute ? quantized(-geometry.box.y()) : 0;
    QPointF offset = geometry.offset;
    if (!onRoute && !route.isEmpty()) {
        if (geometry.relative)
            offset += placeOnRoute(route, geometry);
        else
            offset += own ? (route.first() + route.last()) / 2 : view.boxOf(index).topLeft();
        offset -= pointAt(route, {0.5});
    }
    offset += labelShiftOf(view.styleOf(index), cell);
    label.offset = std::isfinite(offset.manhattanLength()) ? quantized(offset) : QPointF();
}

void exportLabelPlace(const Label& label, SheetView& view, qsizetype index, Cell& cell) {
    Label given;
    importLabelPlace(view, index, given);
    const double along = quantizedShare(label.along.value_or(0.5));
    if (given.along == along && given.beside == quantized(label.beside) &&
        isNearly(given.offset, label.offset))
        return;
    Geometry& geometry = cell.geometry;
    geometry.relative = true;
    geometry.box.moveTo(quantizedShare(2 * along - 1), quantized(-label.beside));
    geometry.offset = quantized(label.offset - labelShiftOf(view.styleOf(index), cell));
}

} // namespace elbowroom::drawio
