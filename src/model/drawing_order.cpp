#include "model/drawing_order.h"

#include <QHash>

#include <algorithm>

namespace elbowroom {
namespace {

/// Items that are in order already, as in most imports, are not copied.
template <class Item>
void keepInOrder(QList<Item>& items, const QList<ZIndex>& order, bool areConnectors) {
    QList<qsizetype> positions;
    for (const ZIndex item : order)
        if (item.isConnector == areConnectors)
            positions.append(item.position);
    if (positions.size() == items.size() && std::ranges::is_sorted(positions))
        return;
    QList<Item> kept;
    kept.reserve(positions.size());
    for (const qsizetype position : std::as_const(positions))
        kept.append(items.at(position));
    items = std::move(kept);
}

} // namespace

QList<ZIndex> drawingOrder(const Page& page) {
    QHash<QString, QList<ZIndex>> beneath;
    for (qsizetype rank = 0; rank < page.connectors.size(); ++rank)
        if (const auto& shape = page.connectors[rank].under)
            beneath[*shape].append({true, rank});
    QList<ZIndex> order;
    order.reserve(page.shapes.size() + page.connectors.size());
    for (qsizetype rank = 0; rank < page.shapes.size(); ++rank) {
        order += beneath.take(page.shapes[rank].id);
        order.append({false, rank});
    }
    for (qsizetype rank = 0; rank < page.connectors.size(); ++rank)
        if (const auto& shape = page.connectors[rank].under; !shape || beneath.contains(*shape))
            order.append({true, rank});
    return order;
}

void setDrawingOrder(Page& page, const QList<ZIndex>& order) {
    keepInOrder(page.shapes, order, false);
    keepInOrder(page.connectors, order, true);
    qsizetype shapes = 0;
    qsizetype connectors = 0;
    for (const ZIndex item : order) {
        if (!item.isConnector)
            ++shapes;
        else
            page.connectors[connectors++].under =
                shapes < page.shapes.size() ? std::optional(page.shapes.at(shapes).id) : std::nullopt;
    }
}

} // namespace elbowroom
