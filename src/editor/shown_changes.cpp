#include "editor/shown_changes.h"

#include "editor/queries/family.h"

#include <algorithm>

namespace elbowroom {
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
