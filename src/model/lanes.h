#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// Swimlanes: containers with one parent that are equally long and lie edge to edge.
struct LaneSet {
    Qt::Orientation runs = Qt::Horizontal; ///< The way that time runs in them.
    QList<qsizetype> lanes;                ///< Indices of the page's shapes, from the top or the left.
};

/// Every set of two lanes or more. Their titles are at their heads, unless they have no title band.
QList<LaneSet> laneSetsOf(const Page& page);

} // namespace elbowroom
