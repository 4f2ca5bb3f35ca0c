#include "editor/workspace.h"

#include "model/outline.h"

#include <algorithm>

namespace elbowroom {

Workspace::Workspace() {
    connect(&document, &Document::itemsReplaced, this, &Workspace::layOutPage);
    connect(&document, &Document::propertiesChanged, this, [this] { layOut(shown_.followProperties()); });
    connect(&document, &Document::routingChanged, this,
            [this] { layout.setSettings(document.diagram().routing); });
    connect(&document, &Document::pageChanged, this,
            [this](const PageChange& change) { layOut(shown_.follow(change)); });
    connect(&layout, &LiveLayout::updated, this, [this](const QStringList& connectors) {
        for (const QString& id : connectors)
            if (route(id))
                routeBoxes_.set(id, routeBounds(id));
    });
    layOutPage();
}

void Workspace::layOutPage() {
    routeBoxes_ = {};
    layout.setPage(shown_.restart(), document.diagram().routing);
}

void Workspace::layOut(const PageChange& change) {
    for (const QString& id : change.removedConnectors)
        routeBoxes_.remove(id);
    layout.apply(change);
}

const ConnectorLayout* Workspace::route(const QString& connector) const {
    return document.connector(connector) ? layout.connector(connector) : nullptr;
}

QRectF Workspace::routeBounds(const QString& connector) const {
    const ConnectorLayout* drawn = route(connector);
    if (!drawn)
        return {};
    QRectF bounds = drawn->points.boundingRect();
    for (const QRectF& label : drawn->labels)
        bounds |= label;
    return bounds;
}

QList<const Connector*> Workspace::connectorsNear(const QRectF& area) const {
    QList<const Connector*> found;
    for (const QString& id : routeBoxes_.touching(area))
        if (route(id))
            found.append(document.connector(id));
    std::sort(found.begin(), found.end()); // They point into one array, which is in drawing order.
    return found;
}

QRectF Workspace::boundsOf(const Selection& items) const {
    QRectF bounds;
    for (const QString& id : items.shapes)
        bounds |= elbowroom::boundsOf(*document.shape(id));
    for (const QString& id : items.connectors)
        bounds |= routeBounds(id);
    return bounds;
}

QRectF Workspace::pageBounds() const {
    QRectF bounds;
    for (const Shape& shape : document.page().shapes)
        if (document.visibility().shows(shape))
            bounds |= elbowroom::boundsOf(shape);
    for (const Connector& connector : document.page().connectors)
        bounds |= routeBounds(connector.id);
    return bounds;
}

} // namespace elbowroom
