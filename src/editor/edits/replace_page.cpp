#include "editor/edits/replace_page.h"

#include "editor/queries/family.h"
#include "model/matching.h"

namespace elbowroom {
namespace {

QSet<QString> idsMissingFrom(const QStringList& kept, const QStringList& all) {
    return QSet(all.begin(), all.end()) - QSet(kept.begin(), kept.end());
}

} // namespace

void replacePage(Document& document, const Page& page) {
    const QStringList shapes = idsOf(page.shapes);
    const QStringList connectors = idsOf(page.connectors);
    document.remove({idsMissingFrom(shapes, idsOf(document.page().shapes)),
                     idsMissingFrom(connectors, idsOf(document.page().connectors))});
    for (const Shape& shape : page.shapes)
        document.put(shape);
    for (const Connector& connector : page.connectors)
        document.put(connector);
    document.orderShapes(shapes);
    document.orderConnectors(connectors);
    document.changePage([&](Page& properties) { properties = propertiesOf(page); });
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
    for (Connector& connector : page.connectors)
        for (End* end : {&connector.from, &connector.to})
            if (end->connector == id)
                end->connector = newId;
    replacePage(document, page);
    document.select(Selection::ofConnector(newId));
    return true;
}

} // namespace elbowroom
