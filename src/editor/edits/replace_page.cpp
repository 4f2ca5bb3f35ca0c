#include "editor/edits/replace_page.h"

#include "model/matching.h"

namespace elbowroom {
namespace {

template <class Item>
QStringList idsInOrder(const QList<Item>& items) {
    QStringList ids;
    for (const Item& item : items)
        ids.append(item.id);
    return ids;
}

QSet<QString> idsMissingFrom(const QStringList& kept, const QStringList& all) {
    return QSet(all.begin(), all.end()) - QSet(kept.begin(), kept.end());
}

} // namespace

void replacePage(Document& document, const Page& page) {
    const QStringList shapes = idsInOrder(page.shapes);
    const QStringList connectors = idsInOrder(page.connectors);
    document.remove({idsMissingFrom(shapes, idsInOrder(document.page().shapes)),
                     idsMissingFrom(connectors, idsInOrder(document.page().connectors))});
    for (const Shape& shape : page.shapes)
        document.put(shape);
    for (const Connector& connector : page.connectors)
        document.put(connector);
    document.orderShapes(shapes);
    document.orderConnectors(connectors);
    document.changePage([&](Page& properties) {
        properties = page;
        properties.shapes.clear();
        properties.connectors.clear();
    });
}

bool renameShape(Document& document, const QString& id, const QString& newId) {
    if (newId.trimmed().isEmpty() || document.shape(newId))
        return false;
    Page page = document.page();
    renameShapes(page, {{id, newId}});
    replacePage(document, page);
    document.select(Selection::ofShape(newId));
    return true;
}

bool renameConnector(Document& document, const QString& id, const QString& newId) {
    if (newId.trimmed().isEmpty() || document.connector(newId))
        return false;
    Page page = document.page();
    page.connectors[document.connectorZIndex(id)].id = newId;
    replacePage(document, page);
    document.select(Selection::ofConnector(newId));
    return true;
}

} // namespace elbowroom
