#pragma once

#include "formats/drawio/cells.h"

namespace elbowroom::drawio {

/// A sheet's cells by id and by parent. Cells are named by their place in the sheet.
class CellTree {
public:
    static constexpr qsizetype none = -1;

    /// A missing parent or a cycle of parents is mended, with a warning.
    CellTree(const Sheet& sheet, Reading& reading);

    [[nodiscard]] const Cell& at(qsizetype cell) const { return cells_.at(cell); }
    /// The first cell with that id, or none.
    [[nodiscard]] qsizetype find(const QString& id) const {
        return id.isNull() ? none : byId_.value(id, none);
    }
    [[nodiscard]] qsizetype parentOf(qsizetype cell) const { return parents_.at(cell); }
    /// In drawing order. Those of `none` are the roots.
    [[nodiscard]] const QList<qsizetype>& childrenOf(qsizetype cell) const { return children_.at(cell + 1); }

    /// The cell's label with each %name% replaced by the nearest data of that name, if the cell asks for it.
    [[nodiscard]] QString filledLabel(qsizetype cell, Reading& reading) const;

private:
    void breakCycles(Reading& reading);
    [[nodiscard]] std::optional<QString> dataNear(qsizetype cell, const QString& name) const;

    const QList<Cell>& cells_;
    QHash<QString, qsizetype> byId_;
    QList<qsizetype> parents_;
    QList<QList<qsizetype>> children_;
};

} // namespace elbowroom::drawio
