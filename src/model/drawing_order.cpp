#include "model/drawing_order.h"

#include <QHash>

namespace elbowroom {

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
    QList<Shape> shapes;
    QList<Connector> connectors;
    shapes.reserve(page.shapes.size());
    connectors.reserve(page.connectors.size());
    qsizetype covered = 0;
    for (const ZIndex item : order) {
        if (item.isConnector) {
            connectors.append(page.connectors.at(item.position));
            connectors.last().under.reset();
            continue;
        }
        shapes.append(page.shapes.at(item.position));
        for (; covered < connectors.size(); ++covered)
            connectors[covered].under = shapes.last().id;
    }
    page.shapes = std::move(shapes);
    page.connectors = std::move(connectors);
}

} // namespace elbowroom
