#include "editor/edits/stacking.h"

#include "editor/edits/connectors.h"
#include "editor/queries/family.h"
#include "model/drawing_order.h"
#include "model/outline.h"

#include <QHash>

#include <algorithm>
#include <functional>

namespace elbowroom {
namespace {

/// Gathers what is moved at the place just before the old place `before`.
template <class Order>
Order gatheredAt(Order order, const auto& isMoved, qsizetype before) {
    const auto place = order.begin() + std::clamp<qsizetype>(before, 0, order.size());
    std::stable_partition(order.begin(), place, std::not_fn(isMoved));
    std::stable_partition(place, order.end(), isMoved);
    return order;
}

/// Holds each shape back until its parent has been drawn.
QList<ZIndex> parentsFirst(const Page& page, const QList<ZIndex>& order) {
    QList<ZIndex> result;
    QSet<QString> drawn;
    QHash<QString, QList<ZIndex>> waiting;
    for (const ZIndex item : order) {
        if (item.isConnector) {
            result.append(item);
        } else if (const auto& parent = page.shapes[item.position].parent;
                   parent && !drawn.contains(*parent)) {
            waiting[*parent].append(item);
        } else {
            result.append(item);
            for (qsizetype next = result.size() - 1; next < result.size(); ++next) {
                const QString& id = page.shapes[result[next].position].id;
                drawn.insert(id);
                result += waiting.take(id);
            }
        }
    }
    return result;
}

/// What the items cover or are covered by. A shape's own connectors do not count.
Selection overlapping(const Workspace& workspace, const Selection& items) {
    const Document& document = workspace.document;
    Selection found;
    for (const QString& id : items.shapes) {
        const Shape& shape = *document.shape(id);
        for (const Shape* other : document.shapesIn(boundsOf(shape)))
            if (!other->group)
                found.shapes.insert(other->id);
        for (const Connector* line : workspace.connectorsNear(boundsOf(shape)))
            if (!shape.group && runsThrough(workspace.route(line->id)->points, grownBy(boundsOf(shape), -1)))
                found.connectors.insert(line->id);
    }
    for (const QString& id : items.connectors) {
        const ConnectorGeometry* route = workspace.route(id);
        if (!route)
            continue;
        for (const Shape* shape : document.shapesIn(route->points.boundingRect()))
            if (!shape->group && runsThrough(route->points, grownBy(boundsOf(*shape), -1)))
                found.shapes.insert(shape->id);
        for (const Connector* line : workspace.connectorsNear(route->points.boundingRect()))
            found.connectors.insert(line->id);
    }
    found.connectors -= connectorsOf(document, items.shapes);
    return found - items;
}

auto isAmong(const Page& page, const Selection& items) {
    return [&page, &items](ZIndex item) {
        return item.isConnector ? items.connectors.contains(page.connectors[item.position].id)
                                : items.shapes.contains(page.shapes[item.position].id);
    };
}

/// The place in `order` before which the moved items go. Unset if they have nothing to pass.
std::optional<qsizetype> placeFor(const QList<ZIndex>& order, const auto& isMoved, const auto& isInTheWay,
                                  Restack move) {
    if (move == Restack::ToFront || move == Restack::ToBack)
        return move == Restack::ToFront ? order.size() : 0;
    if (move == Restack::Forward) {
        const auto passed =
            std::find_if(std::find_if(order.begin(), order.end(), isMoved), order.end(), isInTheWay);
        return passed == order.end() ? std::nullopt : std::optional(passed - order.begin() + 1);
    }
    const auto passed =
        std::find_if(std::find_if(order.rbegin(), order.rend(), isMoved), order.rend(), isInTheWay);
    return passed == order.rend() ? std::nullopt : std::optional(order.rend() - passed - 1);
}

} // namespace

void restack(Workspace& workspace, const Selection& items, Restack move) {
    Document& document = workspace.document;
    const Page page = document.page();
    Selection moved{withMembers(document, items.shapes), items.connectors};
    const Selection inTheWay = overlapping(workspace, moved);
    if (move == Restack::ToFront || move == Restack::Forward) { // Or a container would bury its own lines.
        for (const QString& id : connectorsOf(document, moved.shapes - items.shapes))
            if (document.connector(id)->under)
                moved.connectors.insert(id);
    }
    const QList<ZIndex> order = drawingOrder(page);
    const std::optional<qsizetype> before =
        placeFor(order, isAmong(page, moved), isAmong(page, inTheWay), move);
    if (!before)
        return;
    Page wanted = page;
    setDrawingOrder(wanted, parentsFirst(page, gatheredAt(order, isAmong(page, moved), *before)));
    // Connectors that lie clear of the move are left as they are, which keeps the change small.
    for (const Connector& connector : std::as_const(wanted.connectors)) {
        const std::optional<QString> under = document.connector(connector.id)->under;
        if (moved.connectors.contains(connector.id) || inTheWay.connectors.contains(connector.id) ||
            (under && moved.shapes.contains(*under)))
            document.put(connector);
    }
    document.orderShapes(idsOf(wanted.shapes));
    document.orderConnectors(idsOf(wanted.connectors));
}

void keepMembersInFront(Document& document, const QSet<QString>& shapes) {
    const bool hidden = std::ranges::any_of(shapes, [&](const QString& id) {
        const auto& parent = document.shape(id)->parent;
        return parent && document.shapeZIndex(*parent) > document.shapeZIndex(id);
    });
    if (!hidden)
        return;
    Page wanted = document.page();
    setDrawingOrder(wanted, parentsFirst(wanted, drawingOrder(wanted)));
    document.orderShapes(idsOf(wanted.shapes));
}

void stackBehind(Document& document, const QString& shape, const QString& other) {
    const auto isMoved = [&](const QString& id) { return id == shape; };
    document.orderShapes(gatheredAt(idsOf(document.page().shapes), isMoved, document.shapeZIndex(other)));
}

void keepStackedWithout(Document& document, const QSet<QString>& shapes) {
    QSet<QString> affected;
    for (const Connector& connector : document.page().connectors)
        if (connector.under && shapes.contains(*connector.under))
            affected.insert(connector.id);
    changeConnectors(document, affected, [&](Connector& connector) {
        const QList<Shape>& all = document.page().shapes;
        const auto next = std::find_if(all.begin() + document.shapeZIndex(*connector.under), all.end(),
                                       [&](const Shape& shape) { return !shapes.contains(shape.id); });
        connector.under = next == all.end() ? std::nullopt : std::optional(next->id);
    });
}

void stackBy(Document& document, const std::function<qsizetype(const Extras&)>& key) {
    Page wanted = document.page();
    QList<ZIndex> order = drawingOrder(wanted);
    std::ranges::stable_sort(order, {}, [&](ZIndex item) {
        return key(item.isConnector ? *wanted.connectors.at(item.position).extras
                                    : *wanted.shapes.at(item.position).extras);
    });
    setDrawingOrder(wanted, parentsFirst(wanted, order));
    for (const Connector& connector : std::as_const(wanted.connectors))
        document.put(connector);
    document.orderShapes(idsOf(wanted.shapes));
    document.orderConnectors(idsOf(wanted.connectors));
}

} // namespace elbowroom
