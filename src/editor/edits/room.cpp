#include "editor/edits/room.h"

namespace elbowroom {

void putChange(Document& document, const PageChange& change) {
    for (const Shape& shape : change.shapes)
        document.put(shape);
    for (const Connector& connector : change.connectors)
        document.put(connector);
}

void putPage(Document& document, const Page& page) {
    for (const Shape& shape : page.shapes)
        if (shape != *document.shape(shape.id))
            document.put(shape);
    for (const Connector& connector : page.connectors)
        if (connector != *document.connector(connector.id))
            document.put(connector);
    if (page.flow != document.page().flow)
        document.changePage([&](Page& own) { own.flow = page.flow; });
}

void putWithRoom(Document& document, const Shape& shape) {
    if (!document.shape(shape.id)->box.contains(shape.box))
        putChange(document, makeRoom(document.page(), {shape.id, shape.box}));
    document.put(shape);
}

} // namespace elbowroom
