#include "editor/workspace.h"

#include "editor/queries/family.h"
#include "model/outline.h"

#include <algorithm>

namespace elbowroom {

Workspace::Workspace() {
    document.setRouteLookup(
        [this](const QString& id) { return route(id) ? route(id)->points : QPolygonF(); });
    connect(&document, &Document::itemsReplaced, this, &Workspace::layOutPage);
    connect(&document, &Document::propertiesChanged, this, [this] { layOut(shown_.followProperties()); });
    connect(&document, &Document::routingChanged, this,
            [this] { layout.setSettings(document.diagram().routing); });
    connect(&document, &Document::pageChanged, this,
            [this](const PageChange& change) { layOut(shown_.follow(change)); });
    connect(&layout, &LiveRoutes::updated, this, [this](const QStringList& connectors) {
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

const ConnectorGeometry* Workspace::route(const QString& connector) const {
    return document.connector(connector) ? layout.connector(connector) : nullptr;
}

QRectF Workspace::routeBounds(const QString& connector) const {
    const ConnectorGeometry* drawn = route(connector);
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
    QRectF bounds = jointBounds(document, items.shapes);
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

namespace {

bool coversMembers(const Shape& shape) {
    return shape.collapsed || shape.extras->hidden;
}

/// Adds or removes the id, and says whether that was a change.
bool setMembership(QSet<QString>& ids, const QString& id, bool member) {
    const bool was = ids.contains(id);
    if (member)
        ids.insert(id);
    else
        ids.remove(id);
    return was != member;
}

} // namespace

Page ShownChanges::restart() {
    const Page& page = document_.page();
    const Visibility visibility = document_.visibility();
    layers_ = page.layers;
    hidden_ = {};
    covers_.clear();
    for (const Shape& shape : page.shapes) {
        setMembership(hidden_.shapes, shape.id, !visibility.shows(shape));
        setMembership(covers_, shape.id, coversMembers(shape));
    }
    Page shown = shownPage(page);
    if (shown.connectors.size() != page.connectors.size()) {
        for (const Connector& connector : page.connectors)
            setMembership(hidden_.connectors, connector.id, !visibility.shown(connector));
    }
    return shown;
}

PageChange ShownChanges::follow(const PageChange& change) {
    PageChange shown{.reordered = change.reordered};
    for (const QString& id : change.removedShapes) {
        covers_.remove(id);
        if (!hidden_.shapes.remove(id))
            shown.removedShapes.append(id);
    }
    for (const QString& id : change.removedConnectors)
        if (!hidden_.connectors.remove(id))
            shown.removedConnectors.append(id);

    const Visibility visibility = document_.visibility();
    QSet<QString> turned; // Those whose members and connectors may be seen differently now.
    for (const Shape& shape : change.shapes) {
        if (setMembership(covers_, shape.id, coversMembers(shape)) || hidden_.shapes.contains(shape.id) ||
            !visibility.shows(shape))
            turned.insert(shape.id);
    }
    Selection others{withMembers(document_, turned)};
    others.connectors = connectorsOf(document_, others.shapes);
    for (const Shape& shape : change.shapes) {
        others.shapes.remove(shape.id);
        review(shape, shown);
    }
    for (const Connector& connector : change.connectors) {
        others.connectors.remove(connector.id);
        review(connector, shown);
    }
    for (const QString& id : shapesInOrder(document_, others.shapes))
        review(*document_.shape(id), shown);
    for (const QString& id : connectorsInOrder(document_, others.connectors))
        review(*document_.connector(id), shown);
    return shown;
}

PageChange ShownChanges::followProperties() {
    const Page& page = document_.page();
    PageChange shown;
    if (std::exchange(layers_, page.layers) != page.layers)
        shown = follow({.shapes = page.shapes, .connectors = page.connectors});
    shown.properties = propertiesOf(page);
    return shown;
}

void ShownChanges::review(const Shape& shape, PageChange& shown) {
    const bool seen = document_.visibility().shows(shape);
    const bool changed = setMembership(hidden_.shapes, shape.id, !seen);
    if (seen)
        shown.shapes.append(shape);
    else if (changed)
        shown.removedShapes.append(shape.id);
}

void ShownChanges::review(const Connector& connector, PageChange& shown) {
    const std::optional<Connector> seen = document_.visibility().shown(connector);
    const bool changed = setMembership(hidden_.connectors, connector.id, !seen);
    if (seen)
        shown.connectors.append(*seen);
    else if (changed)
        shown.removedConnectors.append(connector.id);
}

} // namespace elbowroom
