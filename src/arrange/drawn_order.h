#pragma once

// What the places of a chart's shapes say about its order, beyond what its arrows say.

#include "arrange/lay_out.h"

namespace elbowroom {

/// Both lists hold indices of the page's connectors.
struct DrawnOrder {
    QList<qsizetype> reversed; ///< Their targets come before their sources.
    QList<qsizetype> level;    ///< Their ends may share a row.
    bool operator==(const DrawnOrder&) const = default;
};

/// The orders that are worth trying. In the first, only connectors that point neither way, or both, run as
/// they are drawn. A small chart may have a second, which keeps the rows that it is drawn in.
QList<DrawnOrder> drawnOrdersOf(const Page& page);

/// Like layOutWithPhases(), in that order.
Page layOutInOrder(const Page& page, const DrawnOrder& order, LayoutOptions options, const Task& task);

} // namespace elbowroom
