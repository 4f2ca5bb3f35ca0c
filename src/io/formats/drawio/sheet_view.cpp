#include "io/formats/drawio/sheet_view.h"

#include "base/polyline.h"
#include "io/formats/read_context.h"
#include "model/quantize.h"

#include <QPolygonF>
#include <QTransform>

#include <algorithm>

namespace elbowroom::drawio {

CellTree::CellTree(const Sheet& sheet, ReadContext& context)
    : cells_(sheet.cells), children_(cells_.size() + 1) {
    for (qsizetype cell = cells_.size() - 1; cell >= 0; --cell)
        byId_.insert(at(cell).id, cell);
    for (const Cell& cell : cells_) {
        parents_.append(find(cell.parent));
        if (parents_.constLast() == none && !cell.parent.isNull() && cell.type != Cell::Type::Layer)
            context.warn(FileText::tr("cell %1 was taken out of %2, which does not exist")
                             .arg(quoted(cell.id), quoted(cell.parent)));
    }
    breakCycles(context);
    for (qsizetype cell = 0; cell < cells_.size(); ++cell)
        children_[parentOf(cell) + 1].append(cell);
    addToOrder(none, 0);
}

void CellTree::breakCycles(ReadContext& context) {
    QList<qsizetype> reachedFrom(cells_.size(), none);
    for (qsizetype start = 0; start < cells_.size(); ++start) {
        for (qsizetype cell = start; cell != none && reachedFrom[cell] == none; cell = parentOf(cell)) {
            reachedFrom[cell] = start;
            if (parentOf(cell) != none && reachedFrom[parentOf(cell)] == start) {
                context.warn(FileText::tr("cell %1 was inside itself and was taken out of %2")
                                 .arg(quoted(at(cell).id), quoted(at(cell).parent)));
                parents_[cell] = none;
            }
        }
    }
}

void CellTree::addToOrder(qsizetype parent, int depth) {
    constexpr int rootAndLayer = 2;
    for (const qsizetype cell : childrenOf(parent)) {
        checkDepth(depth - rootAndLayer);
        order_.append(cell);
        addToOrder(cell, depth + 1);
    }
}

bool CellTree::isLayer(qsizetype cell) const {
    return is(cell, Cell::Type::Layer) && is(parentOf(cell), Cell::Type::Layer) &&
           parentOf(parentOf(cell)) == none;
}

qsizetype CellTree::layerOf(qsizetype cell) const {
    while (cell != none && !isLayer(cell))
        cell = parentOf(cell);
    return cell;
}

CellStyle SheetView::ownStyle(qsizetype cell) {
    constexpr qsizetype mostRemembered = 1'000; // Pinned edges each have a style of their own, of some 4 kB.
    const QString text = cell == none ? QString() : at(cell).style;
    if (const auto known = styles_.constFind(text); known != styles_.cend())
        return *known;
    if (styles_.size() >= mostRemembered)
        styles_.clear();
    return *styles_.insert(text, CellStyle(text));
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
    if (const QString sizes = style.value(fitKey); !sizes.isEmpty()) {
        if (sizes.contains(u',') && style.value("fontSize") == sizes.section(u',', 1))
            style.set("fontSize", sizes.section(u',', 0, 0));
        style.remove("labelWidth");
        style.remove(fitKey);
        style.imply(fitKey, sizes);
    }
    return style;
}

/// In draw.io a table draws its grid lines. Here each row and cell draws the line before itself.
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
        box.moveTopLeft(placeOnRoute(routeOf(parent), geometry) + geometry.offset);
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

/// The cell's outermost collapsed ancestor, or else the cell itself.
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
        !route.isEmpty() && other != edge) {
        const QRectF bounds = QPolygonF(route).boundingRect();
        const Terminal host{{bounds.topLeft(), bounds.size().expandedTo({1, 1})}, CellStyle()};
        const QString prefix = isSource ? "exit" : "entry";
        const auto pin = style.flag(prefix + "Perimeter", true) ? std::nullopt : host.pin(style, prefix);
        return EdgeEnd{.point = pin.value_or(pointAt(route, {0.5})), .host = host};
    }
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
    if (routes_.contains(edge) || routeDepth_ == longestChain)
        return routes_.value(edge);
    routes_.insert(edge, {}); // For an edge that depends on itself.
    ++routeDepth_;
    const std::optional<Edge> found = edgeOf(edge);
    --routeDepth_;
    return found ? *routes_.insert(edge, pathOf(*found)) : QList<QPointF>();
}

QPointF placeOnRoute(const QList<QPointF>& route, const Geometry& geometry) {
    // draw.io extends the first and last segments for a place beyond the ends.
    const double along = (geometry.box.x() + 1) / 2;
    const double within = std::clamp(along, 0.0, 1.0);
    const double length = polylineLength(route);
    return pointAt(route, {within, -geometry.box.y()}) +
           directionAt(route, within * length) * (along - within) * length;
}

QRectF shapeBox(const QRectF& box) {
    const auto atLeastOne = [](double size) { return size >= 0 && size < 1 ? 1 : size; };
    return {box.topLeft(), QSizeF(atLeastOne(box.width()), atLeastOne(box.height()))};
}

std::optional<QSizeF> expandedSizeOf(const Cell& cell) {
    const QRectF expanded = cell.geometry.alternate.value_or(QRectF());
    return cell.collapsed && expanded.width() >= 1 && expanded.height() >= 1
               ? std::optional(quantized(QRectF(QPointF(), expanded.size())).size())
               : std::nullopt;
}

} // namespace elbowroom::drawio
