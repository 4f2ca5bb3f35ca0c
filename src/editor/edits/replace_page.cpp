#include "editor/edits/replace_page.h"

#include "editor/queries/family.h"
#include "model/matching.h"

namespace elbowroom {

void replacePage(Document& document, const Page& page) {
    document.remove({idSetOf(document.page().shapes) - idSetOf(page.shapes),
                     idSetOf(document.page().connectors) - idSetOf(page.connectors)});
    for (const Shape& shape : page.shapes)
        document.put(shape);
    for (const Connector& connector : page.connectors)
        document.put(connector);
    document.orderShapes(idsOf(page.shapes));
    document.orderConnectors(idsOf(page.connectors));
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
    renameConnectors(page, {{id, newId}});
    replacePage(document, page);
    document.select(Selection::ofConnector(newId));
    return true;
}

} // namespace elbowroom
