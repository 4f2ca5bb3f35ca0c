#pragma once

#include "model/diagram.h"

#include <QHash>

namespace elbowroom {

/// How a connector is drawn, for a format that has no router of its own.
struct DrawnConnector {
    QList<QPointF> points; ///< From outline to outline; at least two.
    QList<Label> labels;   ///< Each with its place.
    bool routed = true;    ///< False for a hidden connector, whose points only stand in for a route.
};

struct DrawnPage {
    Page page;
    QHash<QString, DrawnConnector> connectors; ///< One for each of the page's.
};

} // namespace elbowroom
