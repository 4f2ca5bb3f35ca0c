#include "io/formats/drawio/cell_tree.h"

#include "io/formats/read_context.h"

namespace elbowroom::drawio {

CellTree::CellTree(const Sheet& sheet, ReadContext& context)
    : cells_(sheet.cells), children_(cells_.size() + 1) {
    for (qsizetype cell = cells_.size() - 1; cell >= 0; --cell)
        byId_.insert(at(cell).id, cell);
    for (const Cell& cell : cells_) {
        parents_.append(find(cell.parent));
        if (parents_.constLast() == none && !cell.parent.isNull() && cell.type != Cell::Type::Layer)
            context.warn(FileText::tr("cell %1 was taken out of %2, which does not exist")
                             .arg(quoted(cell.id), quoted(cell.parent)));
    }
    breakCycles(context);
    for (qsizetype cell = 0; cell < cells_.size(); ++cell)
        children_[parentOf(cell) + 1].append(cell);
    addToOrder(none, 0);
}

void CellTree::breakCycles(ReadContext& context) {
    QList<qsizetype> reachedFrom(cells_.size(), none);
    for (qsizetype start = 0; start < cells_.size(); ++start) {
        for (qsizetype cell = start; cell != none && reachedFrom[cell] == none; cell = parentOf(cell)) {
            reachedFrom[cell] = start;
            if (parentOf(cell) != none && reachedFrom[parentOf(cell)] == start) {
                context.warn(FileText::tr("cell %1 was inside itself and was taken out of %2")
                                 .arg(quoted(at(cell).id), quoted(at(cell).parent)));
                parents_[cell] = none;
            }
        }
    }
}

void CellTree::addToOrder(qsizetype parent, int depth) {
    constexpr int rootAndLayer = 2;
    for (const qsizetype cell : childrenOf(parent)) {
        checkDepth(depth - rootAndLayer);
        order_.append(cell);
        addToOrder(cell, depth + 1);
    }
}

bool CellTree::isLayer(qsizetype cell) const {
    return is(cell, Cell::Type::Layer) && is(parentOf(cell), Cell::Type::Layer) &&
           parentOf(parentOf(cell)) == none;
}

qsizetype CellTree::layerOf(qsizetype cell) const {
    while (cell != none && !isLayer(cell))
        cell = parentOf(cell);
    return cell;
}

} // namespace elbowroom::drawio
