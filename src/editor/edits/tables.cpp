#include "editor/edits/tables.h"

#include "editor/edits/connectors.h"
#include "editor/edits/nesting.h"
#include "editor/edits/room.h"
#include "scene/text/table_text.h"

#include <algorithm>

namespace elbowroom {
namespace {

bool hasRow(const QList<TableRow>& rows, const QString& id) {
    return std::ranges::find(rows, id, &TableRow::id) != rows.end();
}

} // namespace

void setRows(Document& document, const QString& table, const QList<TableRow>& rows) {
    Shape shape = *document.shape(table);
    if (shape.rows == rows)
        return;
    const auto fitted = [&] {
        return naturalTableSize(shape).expandedTo({defaultSize(Kind::Table).width(), 0});
    };
    const QSizeF before = fitted();
    shape.rows = rows;
    const QSizeF after = fitted();
    const double width = shape.box.width() > before.width() ? shape.box.width() : 0;
    shape.box.setSize(after.expandedTo({width, shape.box.height() + after.height() - before.height()}));
    putWithRoom(document, {shape});
    refitGroupsAbove(document, {table});
    changeConnectors(document, document.connectorsAt(table), [&](Connector& connector) {
        for (End* end : {&connector.from, &connector.to}) {
            if (end->shape != table || !end->row)
                continue;
            connector.keptRoute.clear(); // The row may lie elsewhere now.
            if (!hasRow(rows, *end->row))
                end->row.reset();
        }
    });
}

void removeRow(QList<TableRow>& rows, qsizetype index) {
    if (rows.takeAt(index).ruled && index < rows.size())
        rows[index].ruled = true;
}

/// The row joins the compartment of the row whose place it takes.
void moveRow(QList<TableRow>& rows, qsizetype from, qsizetype to) {
    if (from == to)
        return;
    TableRow moved = rows[from];
    removeRow(rows, from);
    moved.ruled = to < from && std::exchange(rows[to].ruled, false);
    rows.insert(to, moved);
}

TableRow blankRow(const Document& document, const QList<TableRow>& rows) {
    const QString stem = document.unusedShapeId() + u'-'; // Differs between people who edit copies of a file.
    qsizetype number = rows.size() + 1;
    while (hasRow(rows, stem + QString::number(number)))
        ++number;
    return {.id = stem + QString::number(number)};
}

} // namespace elbowroom
