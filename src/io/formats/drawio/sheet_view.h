#pragma once

#include "io/formats/drawio/cell_tree.h"
#include "io/formats/drawio/edge_path.h"

namespace elbowroom::drawio {

/// Where draw.io puts a sheet's cells, and in what style. It follows changes to their geometry and style,
/// but not to their ids and parents. Hidden cells are placed as if they were shown.
class SheetView : public CellTree {
public:
    using CellTree::CellTree;

    /// With what it inherits from the cells round it, and with an edge's defaults.
    CellStyle styleOf(qsizetype cell);

    /// What the cell's own position and waypoints are measured from.
    QPointF originOf(qsizetype cell);
    /// Absolute, before rotation.
    QRectF boxOf(qsizetype vertex);

    /// Nothing if an end is nowhere, so that draw.io does not draw the edge.
    std::optional<Edge> edgeOf(qsizetype edge);
    /// Empty in that case. It is worked out once for each edge, until that is forgotten.
    QList<QPointF> routeOf(qsizetype edge);
    void forgetRoute(qsizetype edge) { routes_.remove(edge); }

private:
    void drawTableLines(qsizetype cell, CellStyle& style);
    const CellStyle& ownStyle(qsizetype cell);
    [[nodiscard]] qsizetype shownInPlaceOf(qsizetype cell) const;
    std::optional<EdgeEnd> endOf(qsizetype edge, const CellStyle& style, bool isSource);

    QHash<QString, CellStyle> styles_; ///< By their text.
    QHash<qsizetype, QList<QPointF>> routes_;
    int routesInHand_ = 0;
};

/// The point at `share` of the route's length, and `left` pixels to the left of it.
QPointF pointAlong(const QList<QPointF>& route, double share, double left = 0);

} // namespace elbowroom::drawio
