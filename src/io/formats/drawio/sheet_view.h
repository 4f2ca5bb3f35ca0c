#pragma once

#include "io/formats/drawio/cells.h"
#include "io/formats/drawio/edge_path.h"

#include <QHash>

namespace elbowroom::drawio {

/// A sheet's cells by id and by parent. Cells are named by their place in the sheet, which must
/// outlive this.
class CellTree {
public:
    static constexpr qsizetype none = -1;

    /// A missing parent or a cycle of parents is repaired, with a warning. Throws FileError if it is too
    /// deep.
    CellTree(const Sheet& sheet, ReadContext& context);

    [[nodiscard]] const Cell& at(qsizetype cell) const { return cells_.at(cell); }
    /// The first cell with that id, or none.
    [[nodiscard]] qsizetype find(const QString& id) const {
        return id.isNull() ? none : byId_.value(id, none);
    }
    [[nodiscard]] qsizetype parentOf(qsizetype cell) const { return parents_.at(cell); }
    /// In drawing order. Those of `none` are the roots.
    [[nodiscard]] const QList<qsizetype>& childrenOf(qsizetype cell) const { return children_.at(cell + 1); }

    /// Every cell, from the bottom up: parents come before their children.
    [[nodiscard]] const QList<qsizetype>& drawingOrder() const { return order_; }

    [[nodiscard]] bool is(qsizetype cell, Cell::Type type) const {
        return cell != none && at(cell).type == type;
    }
    [[nodiscard]] bool isLayer(qsizetype cell) const;
    /// The layer that holds the cell, or none.
    [[nodiscard]] qsizetype layerOf(qsizetype cell) const;

private:
    void breakCycles(ReadContext& context);
    void addToOrder(qsizetype parent, int depth);

    const QList<Cell>& cells_;
    QHash<QString, qsizetype> byId_;
    QList<qsizetype> parents_;
    QList<QList<qsizetype>> children_;
    QList<qsizetype> order_;
};

/// Marks a label that exportFitting() wrapped. For one that it shrank, it holds the font size before and
/// after.
inline constexpr auto fitKey = "elbowroomFit";

/// Where draw.io puts a sheet's cells, and in what style. It follows changes to their geometry and style,
/// but not to their ids and parents. Hidden cells are placed as if they were shown.
class SheetView : public CellTree {
public:
    using CellTree::CellTree;

    /// With what it inherits from its ancestors and an edge's defaults, and with our own fitting undone.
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
    CellStyle ownStyle(qsizetype cell);
    [[nodiscard]] qsizetype shownInPlaceOf(qsizetype cell) const;
    std::optional<EdgeEnd> endOf(qsizetype edge, const CellStyle& style, bool isSource);

    QHash<QString, CellStyle> styles_; ///< Some that were parsed lately, by their text.
    QHash<qsizetype, QList<QPointF>> routes_;
    int routeDepth_ = 0;
};

/// Where a relative geometry puts a child of an edge, before its offset.
QPointF placeOnRoute(const QList<QPointF>& route, const Geometry& geometry);
/// Lines and bare labels may have no width or height in draw.io; here they get a pixel.
QRectF shapeBox(const QRectF& box);
std::optional<QSizeF> expandedSizeOf(const Cell& cell);

} // namespace elbowroom::drawio
