#include "formats/drawio/cell_tree.h"

#include "formats/reading.h"

namespace elbowroom::drawio {

CellTree::CellTree(const Sheet& sheet, Reading& reading) : cells_(sheet.cells), children_(cells_.size() + 1) {
    for (qsizetype cell = cells_.size() - 1; cell >= 0; --cell)
        byId_.insert(at(cell).id, cell);
    for (const Cell& cell : cells_) {
        parents_.append(find(cell.parent));
        if (parents_.constLast() == none && !cell.parent.isNull() && cell.type != Cell::Type::Layer)
            reading.warn(FileText::tr("cell %1 was taken out of %2, which does not exist")
                             .arg(cited(cell.id), cited(cell.parent)));
    }
    breakCycles(reading);
    for (qsizetype cell = 0; cell < cells_.size(); ++cell)
        children_[parentOf(cell) + 1].append(cell);
}

void CellTree::breakCycles(Reading& reading) {
    QList<qsizetype> reachedFrom(cells_.size(), none);
    for (qsizetype start = 0; start < cells_.size(); ++start) {
        for (qsizetype cell = start; cell != none && reachedFrom[cell] == none; cell = parentOf(cell)) {
            reachedFrom[cell] = start;
            if (parentOf(cell) != none && reachedFrom[parentOf(cell)] == start) {
                reading.warn(FileText::tr("cell %1 was inside itself and was taken out of %2")
                                 .arg(cited(at(cell).id), cited(at(cell).parent)));
                parents_[cell] = none;
            }
        }
    }
}

std::optional<QString> CellTree::dataNear(qsizetype cell, const QString& name) const {
    for (; cell != none && name != u"label"; cell = parentOf(cell)) {
        if (at(cell).data.contains(name))
            return at(cell).data.value(name);
    }
    return std::nullopt;
}

QString CellTree::filledLabel(qsizetype cell, Reading& reading) const {
    if (at(cell).data.value("placeholders") != u"1")
        return at(cell).label;
    QString filled;
    QStringView rest = at(cell).label;
    for (qsizetype open = 0, close = 0;
         (open = rest.indexOf(u'%')) >= 0 && (close = rest.indexOf(u'%', open + 1)) >= 0;) {
        reading.countDetails();
        const auto value = dataNear(cell, rest.sliced(open + 1, close - open - 1).toString());
        reading.countInflated(value ? value->size() : 0);
        // Where there is no such data, the closing sign may open the next name.
        filled.append(rest.first(value ? open : close)).append(value.value_or(QString()));
        rest = rest.sliced(value ? close + 1 : close);
    }
    return filled.append(rest);
}

} // namespace elbowroom::drawio
