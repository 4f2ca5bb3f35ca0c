#include "io/formats/sheet/csv.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace elbowroom {
namespace {

bool startsLikeFormula(const QString& text) {
    static const QRegularExpression formula(R"(\A'*+\s*+[-=+@])");
    return text.contains(formula);
}

} // namespace

CsvRows parseCsv(QByteArrayView utf8, char delimiter) {
    using Rows = QList<QStringList>;
    const auto addCell = [](void* text, std::size_t size, void* rows) {
        static_cast<Rows*>(rows)->last().append(
            QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size)).trimmed());
    };
    const auto endRow = [](int /*terminator*/, void* rows) { static_cast<Rows*>(rows)->emplaceBack(); };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    constexpr std::size_t bufferStep = 1 << 16;
    csv_set_blk_size(&parser, bufferStep);
    CsvRows result{.rows = Rows(1)};
    csv_parse(&parser, utf8.data(), static_cast<std::size_t>(utf8.size()), addCell, endRow, &result.rows);
    // A stray quotation mark within a cell is text, but one that swallows the rest of the file is a fault.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    result.unclosed = csv_fini(&parser, addCell, endRow, &result.rows) != 0;
    return result;
}

QString csvRow(const QStringList& cells, char delimiter) {
    static const QRegularExpression special(R"([",;\t\r\n])");
    QStringList written;
    for (QString cell : cells)
        written.append(cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell);
    return written.join(QLatin1Char(delimiter));
}

QString withoutFormula(const QString& text) {
    return startsLikeFormula(text) ? u'\'' + text : text;
}

QString withFormulaRestored(const QString& cell) {
    return cell.startsWith(u'\'') && startsLikeFormula(cell) ? cell.sliced(1) : cell;
}

} // namespace elbowroom
