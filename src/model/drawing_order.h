#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// A shape or a connector, by its place in the page's list of them.
struct ZIndex {
    bool isConnector = false;
    qsizetype position = 0;
    bool operator==(const ZIndex&) const = default;
};

/// All the page's items, from the bottom up.
QList<ZIndex> drawingOrder(const Page& page);

/// Reorders both lists and sets each connector's `under`, so that the items are drawn in `order`, which
/// names each at most once. The others are dropped.
void setDrawingOrder(Page& page, const QList<ZIndex>& order);

} // namespace elbowroom
