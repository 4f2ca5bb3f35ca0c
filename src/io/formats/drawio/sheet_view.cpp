#include "io/formats/drawio/sheet_view.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>

namespace elbowroom::drawio {

const CellStyle& SheetView::ownStyle(qsizetype cell) {
    const QString text = cell == none ? QString() : at(cell).style;
    const auto known = styles_.constFind(text);
    return known != styles_.cend() ? *known : *styles_.insert(text, CellStyle(text));
}

CellStyle SheetView::styleOf(qsizetype cell) {
    CellStyle style = ownStyle(cell);
    if (at(cell).style.contains(u"inherit")) {
        for (const QString key :
             {"fillColor", "strokeColor", "gradientColor", "fontColor", "fontFamily", "fontSize"}) {
            for (qsizetype outer = cell; outer != none && style.value(key) == u"inherit";) {
                outer = parentOf(outer);
                style.imply(key, ownStyle(outer).value(key));
            }
        }
    }
    for (const auto& [key, usual] : {std::pair("fontSize", "11"), {"labelBackgroundColor", "default"}}) {
        if (is(cell, Cell::Type::Edge) && style.value(key).isEmpty())
            style.imply(key, usual);
    }
    drawTableLines(cell, style);
    return style;
}

/// In draw.io the table draws them. Here each row and cell draws the one before it.
void SheetView::drawTableLines(qsizetype cell, CellStyle& style) {
    const qsizetype parent = parentOf(cell);
    if (parent == none)
        return;
    const bool isRow = ownStyle(parent).shape() == u"table";
    const CellStyle table = ownStyle(isRow ? parent : parentOf(parent));
    if (table.shape() != u"table" || !table.flag(isRow ? "rowLines" : "columnLines", true))
        return;
    style.imply(isRow ? "top" : "left", "1");
    if (style.value("strokeColor").isEmpty())
        style.imply("strokeColor", table.value("strokeColor"));
}

QPointF SheetView::originOf(qsizetype cell) {
    qsizetype outer = parentOf(cell);
    while (outer != none && !is(outer, Cell::Type::Vertex))
        outer = parentOf(outer);
    return outer == none ? QPointF() : boxOf(outer).topLeft();
}

QRectF SheetView::boxOf(qsizetype vertex) {
    const Geometry& geometry = at(vertex).geometry;
    const qsizetype parent = parentOf(vertex);
    QRectF box = geometry.box;
    if (geometry.relative && is(parent, Cell::Type::Edge)) {
        box.moveTopLeft(pointAlong(routeOf(parent), (box.x() + 1) / 2, box.y()) + geometry.offset);
    } else if (geometry.relative && is(parent, Cell::Type::Vertex)) {
        const QRectF outer = boxOf(parent);
        box.moveTopLeft(outer.topLeft() + geometry.offset +
                        QPointF(box.x() * outer.width(), box.y() * outer.height()));
        const QTransform turn = QTransform().rotate(ownStyle(parent).number("rotation").value_or(0));
        box.moveCenter(outer.center() + turn.map(box.center() - outer.center()));
    } else {
        box.translate(originOf(vertex));
    }
    return box;
}

/// The outermost collapsed cell round it, else itself.
qsizetype SheetView::shownInPlaceOf(qsizetype cell) const {
    qsizetype shown = cell;
    for (; cell != none; cell = parentOf(cell)) {
        if (is(cell, Cell::Type::Vertex) && at(cell).collapsed)
            shown = cell;
    }
    return shown;
}

std::optional<EdgeEnd> SheetView::endOf(qsizetype edge, const CellStyle& style, bool isSource) {
    const Cell& cell = at(edge);
    const qsizetype other = shownInPlaceOf(find(isSource ? cell.source : cell.target));
    if (is(other, Cell::Type::Vertex)) {
        const Terminal terminal{boxOf(other), ownStyle(other)};
        return EdgeEnd{terminal, terminal.pin(style, isSource ? "exit" : "entry")};
    }
    if (const QList<QPointF> route = is(other, Cell::Type::Edge) ? routeOf(other) : QList<QPointF>();
        !route.isEmpty())
        return EdgeEnd{.point = pointAlong(route, 0.5)};
    const std::optional<QPointF>& loose = isSource ? cell.geometry.sourcePoint : cell.geometry.targetPoint;
    return loose ? std::optional(EdgeEnd{.point = originOf(edge) + *loose}) : std::nullopt;
}

std::optional<Edge> SheetView::edgeOf(qsizetype edge) {
    const Cell& cell = at(edge);
    const CellStyle style = ownStyle(edge);
    const auto source = endOf(edge, style, true);
    const auto target = endOf(edge, style, false);
    if (!source || !target)
        return std::nullopt;
    return Edge{style, *source, *target, QPolygonF(cell.geometry.waypoints).translated(originOf(edge)),
                source->terminal && shownInPlaceOf(find(cell.source)) == shownInPlaceOf(find(cell.target))};
}

QList<QPointF> SheetView::routeOf(qsizetype edge) {
    constexpr int longestChain = 16; // Of edges that end on edges.
    if (routes_.contains(edge) || routesInHand_ == longestChain)
        return routes_.value(edge);
    routes_.insert(edge, {}); // For an edge that depends on itself.
    ++routesInHand_;
    const std::optional<Edge> found = edgeOf(edge);
    --routesInHand_;
    return found ? *routes_.insert(edge, pathOf(*found)) : QList<QPointF>();
}

QPointF pointAlong(const QList<QPointF>& route, double share, double left) {
    double length = 0;
    for (qsizetype i = 1; i < route.size(); ++i)
        length += QLineF(route[i - 1], route[i]).length();
    double ahead = share * length;
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QLineF segment(route[i - 1], route[i]);
        if (segment.length() > 0 && (ahead < segment.length() || i + 1 == route.size()))
            return segment.pointAt(ahead / segment.length()) +
                   QPointF(segment.dy(), -segment.dx()) * left / segment.length();
        ahead -= segment.length();
    }
    return route.value(0);
}

} // namespace elbowroom::drawio
