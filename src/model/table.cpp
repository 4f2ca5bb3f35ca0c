#include "model/table.h"

#include "model/outline.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

struct TableHeights {
    double title = 0;
    QList<double> rows;
    double body = 0; ///< Without rows, there is room for one.
};

TableHeights naturalHeightsOf(const Shape& table) {
    constexpr double titlePaddingInEms = 1.3;
    constexpr double rowPaddingInEms = 0.8;
    const double fontSize = resolvedStyle(table).fontSize;
    const auto heightOf = [&](const QString& text, double padding) { // Even, so that its middle is whole.
        return 2 * std::ceil((1.2 * (text.count(u'\n') + 1) + padding) * fontSize / 2 - 1e-6);
    };
    const bool titled = !table.label.isEmpty() || table.rows.isEmpty();
    TableHeights heights{.title = titled ? heightOf(table.label, titlePaddingInEms) : 0};
    const double oneLine = heightOf({}, rowPaddingInEms);
    for (const TableRow& row : table.rows) {
        double height = oneLine;
        for (const QString& cell : row.cells)
            height = std::max(height, heightOf(cell, rowPaddingInEms));
        heights.body += heights.rows.emplaceBack(height);
    }
    heights.body = std::max(heights.body, oneLine);
    return heights;
}

double titleHeightIn(const QRectF& box, const TableHeights& natural) {
    return natural.title * std::min(1.0, box.height() / (natural.title + natural.body));
}

} // namespace

double naturalTableHeight(const Shape& table) {
    const TableHeights heights = naturalHeightsOf(table);
    return heights.title + heights.body;
}

QRectF tableTitleArea(const Shape& table) {
    return {table.box.topLeft(),
            QSizeF(table.box.width(), titleHeightIn(table.box, naturalHeightsOf(table)))};
}

QList<QRectF> rowAreas(const Shape& shape) {
    if (shape.kind != Kind::Table)
        return {};
    const TableHeights natural = naturalHeightsOf(shape);
    double top = shape.box.top() + titleHeightIn(shape.box, natural);
    const double stretch = (shape.box.bottom() - top) / natural.body;
    QList<QRectF> areas;
    for (const double height : natural.rows)
        top = areas.emplaceBack(shape.box.left(), top, shape.box.width(), height * stretch).bottom();
    return areas;
}

std::optional<QRectF> rowArea(const Shape& shape, const QString& row) {
    const auto found = std::ranges::find(shape.rows, row, &TableRow::id);
    if (shape.kind != Kind::Table || found == shape.rows.end())
        return std::nullopt;
    return rowAreas(shape).at(found - shape.rows.begin());
}

std::optional<qsizetype> rowAt(const Shape& shape, QPointF point) {
    const QList<QRectF> areas = rowAreas(shape);
    const QPointF upright = unrotatedFrom(shape, point);
    const auto found =
        std::ranges::find_if(areas, [&](const QRectF& area) { return area.contains(upright); });
    return found == areas.end() ? std::nullopt : std::optional(found - areas.begin());
}

qsizetype columnCount(const Shape& table) {
    qsizetype count = 1;
    for (const TableRow& row : table.rows)
        count = std::max(count, row.cells.size());
    return count;
}

ResolvedStyle cellStyle(const Shape& table) {
    ResolvedStyle style = resolvedStyle(table);
    style.bold = style.underline = style.verticalText = false;
    style.align = Align::Left;
    style.labelFill = style.labelStroke = noColour;
    if (const Colour body = style.bodyFill.value_or(noColour);
        !body.none && isDark(body) == isDark(style.fontColor))
        style.fontColor = resolvedStyle(Shape{.style = Style{.fill = body}}).fontColor;
    return style;
}

Colour tableBodyFill(const Shape& table) {
    const ResolvedStyle style = resolvedStyle(table);
    if (style.bodyFill || style.fill.none)
        return style.bodyFill.value_or(noColour);
    Colour body;
    for (const int shift : {0, 8, 16}) {
        const double channel = (style.fill.rgb >> shift) & 0xff;
        body.rgb |= std::lround(isDark(style.fill) ? 0.7 * channel : std::lerp(channel, 255, 0.8)) << shift;
    }
    return body;
}

} // namespace elbowroom
