#include "scene/text/table_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace elbowroom {
namespace {

constexpr double sideMarginInEms = 1;
constexpr double columnGapInEms = 1.25;

using CellTexts = QList<QList<TextBlock>>;

CellTexts typesetCells(const Shape& table, const ResolvedStyle& style, double scale) {
    CellTexts texts;
    for (const TableRow& row : table.rows) {
        QList<TextBlock>& blocks = texts.emplaceBack();
        for (const QString& cell : row.cells)
            blocks.append(Typesetter::ofLabel(cell, {}, style, Metrics::Standard, scale).unwrapped());
    }
    return texts;
}

/// How a table's width is shared among its columns.
struct TableColumns {
    TableColumns(const Shape& table, const CellTexts& texts, double fontSize)
        : widths(columnCount(table)), margin(sideMarginInEms * fontSize), gap(columnGapInEms * fontSize) {
        for (const QList<TextBlock>& row : texts)
            for (qsizetype column = 0; column < row.size(); ++column)
                if (column + 1 < row.size() || row.size() == widths.size())
                    widths[column] = std::max(widths[column], row[column].size.width());
        naturalWidth = startOf(widths.size()) - gap + margin;
        for (const QList<TextBlock>& row : texts)
            if (!row.isEmpty())
                naturalWidth =
                    std::max(naturalWidth, startOf(row.size() - 1) + row.last().size.width() + margin);
        const double fit =
            std::min(table.box.width() / naturalWidth, table.box.height() / naturalTableHeight(table));
        scale = std::clamp(fit + 1e-6, 0.01, 1.0);
    }

    /// The first column starts at the margin, and spare width widens all of them alike.
    [[nodiscard]] QList<double> edgesIn(const QRectF& box) const {
        const double spare = std::max(box.width() - naturalWidth * scale, 0.0) / widths.size();
        QList<double> edges{box.left() + margin * scale};
        for (const double width : widths)
            edges.append(edges.last() + (width + gap) * scale + spare);
        edges.last() = box.right() - margin * scale;
        return edges;
    }

    /// From the left edge, at the natural size.
    [[nodiscard]] double startOf(qsizetype column) const {
        return std::accumulate(widths.begin(), widths.begin() + column, margin + column * gap);
    }

    QList<double> widths;
    double margin;
    double gap;
    double naturalWidth = 0;
    double scale = 1; ///< Below 1 in a box that is too small.
};

} // namespace

QList<QList<ShapeLabel>> layOutCells(const Shape& table) {
    const ResolvedStyle style = cellStyle(table);
    CellTexts texts = typesetCells(table, style, 1);
    const TableColumns columns(table, texts, style.fontSize);
    if (columns.scale < 1)
        texts = typesetCells(table, style, columns.scale);
    const QList<double> edges = columns.edgesIn(table.box);
    QList<QList<ShapeLabel>> cells;
    for (const QRectF& area : rowAreas(table)) {
        const QList<TextBlock>& blocks = texts.at(cells.size());
        QList<ShapeLabel>& row = cells.emplaceBack();
        for (const TextBlock& text : blocks)
            row.append(
                {text, {QPointF(edges[row.size()], area.center().y() - text.size.height() / 2), text.size}});
    }
    return cells;
}

QList<double> columnEdges(const Shape& table) {
    const ResolvedStyle style = cellStyle(table);
    return TableColumns(table, typesetCells(table, style, 1), style.fontSize).edgesIn(table.box);
}

QSizeF naturalTableSize(const Shape& table) {
    constexpr double widthStep = 20; // Keeps the centre on a 10-pixel grid.
    const ResolvedStyle style = cellStyle(table);
    const TableColumns columns(table, typesetCells(table, style, 1), style.fontSize);
    const auto title =
        Typesetter::ofLabel(table.label, table.styled, resolvedStyle(table), Metrics::Standard);
    const double width = std::max(columns.naturalWidth, title.unwrapped().size.width() + 2 * columns.margin);
    return {widthStep * std::ceil(width / widthStep), naturalTableHeight(table)};
}

} // namespace elbowroom
