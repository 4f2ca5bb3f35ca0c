#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Gives a table other rows. It keeps its top-left corner and follows their size, as far as it was not made
/// larger by hand. A connector at a row that is gone then ends at the table as a whole.
void setRows(Document& document, const QString& table, const QList<TableRow>& rows);

/// Moves a row to another index. The rules between compartments stay with the rows that remain.
void moveRow(QList<TableRow>& rows, qsizetype from, qsizetype to);
void removeRow(QList<TableRow>& rows, qsizetype index);

/// An empty row with an id that none of `rows` has.
TableRow blankRow(const Document& document, const QList<TableRow>& rows);

} // namespace elbowroom
