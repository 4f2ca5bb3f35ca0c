#pragma once

#include "io/formats/drawio/cells.h"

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

} // namespace elbowroom::drawio
