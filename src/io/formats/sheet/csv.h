#pragma once

#include <QList>
#include <QStringList>

namespace elbowroom {

struct CsvRows {
    QList<QStringList> rows; ///< With the empty ones, so that an index gives a spreadsheet's row number.
    bool unclosed = false;   ///< The text ends within quotation marks.
};

/// Parses with libcsv. Cells lose the white space round them.
CsvRows parseCsv(QByteArrayView utf8, char delimiter);

/// One row without its line break. A cell is in quotation marks where it needs them.
QString csvRow(const QStringList& cells, char delimiter);

/// The text with an apostrophe before it if a spreadsheet would otherwise run it as a formula.
QString withoutFormula(const QString& text);
/// Undoes withoutFormula().
QString withFormulaRestored(const QString& cell);

} // namespace elbowroom
