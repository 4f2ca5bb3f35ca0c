#pragma once

#include "model/diagram.h"

#include <QStringList>

namespace elbowroom {

/// What one edit did to a page, with the new values, so that a listener's work follows the size of
/// the edit and not of the page.
struct PageChange {
    QList<Shape> shapes;         ///< Added or changed.
    QList<Connector> connectors; ///< Added or changed.
    QStringList removedShapes;
    QStringList removedConnectors;
    bool reordered = false; ///< The drawing order is not simply the old one with additions at the end.
    std::optional<Page> properties; ///< The page without its items, where the rest of it changed.
};

inline Page propertiesOf(Page page) {
    page.shapes = {};
    page.connectors = {};
    return page;
}

} // namespace elbowroom
