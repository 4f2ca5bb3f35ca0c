#include "io/formats/drawio/mapping.h"
#include "io/formats/interchange.h"
#include "model/quantize.h"
#include "model/table.h"

#include <QUrl>

namespace elbowroom::drawio {
namespace {

constexpr auto rowKey = "elbowroomRow";       // A row's id is unique only within its table, unlike a cell's.
constexpr auto fillerKey = "elbowroomFiller"; // Marks a cell that only fills up a short row.

class TableReader {
public:
    TableReader(SheetView& view, const Shape& table, ReadContext& context)
        : view_(view), table_(table), context_(context) {}

    std::optional<TableCells> read(qsizetype index, bool isGrid, bool wasTable) {
        bool ruled = false;
        for (const qsizetype child : view_.childrenOf(index)) {
            if (view_.is(child, Cell::Type::Edge))
                continue;
            const CellStyle style = view_.styleOf(child);
            if (!isBare(child) || std::abs(view_.at(child).geometry.box.width() - table_.box.width()) > 1)
                return std::nullopt;
            if (!isGrid && style.shape() == u"line" && view_.at(child).label.isEmpty() &&
                view_.childrenOf(child).isEmpty() && !ruled) {
                ruled = true;
                found_.otherCells.append(child);
                continue;
            }
            const QString id = QUrl::fromPercentEncoding(style.value(rowKey).toUtf8());
            TableRow row{.id = id.isEmpty() || ids_.contains(id) ? view_.at(child).id : id};
            row.ruled =
                std::exchange(ruled, false) || (isGrid && CellStyle(view_.at(child).style).flag("top"));
            if (!(isGrid ? addCellsWithin(child, row) : addText(child, row)))
                return std::nullopt;
            ids_.insert(row.id);
            found_.rows.append(row);
            found_.rowCells.append(child);
        }
        return !ruled && rowsLieAsOurs(wasTable) ? std::optional(found_) : std::nullopt;
    }

private:
    bool isBare(qsizetype index) {
        const Cell& cell = view_.at(index);
        return cell.type == Cell::Type::Vertex && cell.visible && cell.data.isEmpty() &&
               !cell.geometry.relative &&
               view_.styleOf(index).colour("fillColor").value_or(paperColour) == noColour;
    }

    bool addCellsWithin(qsizetype index, TableRow& row) {
        found_.otherCells += view_.childrenOf(index);
        return view_.at(index).label.isEmpty() &&
               std::ranges::all_of(view_.childrenOf(index), [&](qsizetype cell) {
                   const bool isFiller =
                       view_.styleOf(cell).flag(fillerKey) && view_.at(cell).label.isEmpty();
                   return isBare(cell) && (isFiller || addText(cell, row));
               });
    }

    /// False unless the cell is nothing but text in the table's own font.
    bool addText(qsizetype index, TableRow& row) {
        const CellStyle style = view_.styleOf(index);
        const Caption caption = captionOf(view_, index, {}, context_);
        Style font = fontOf(style);
        applyLifted(caption, font);
        const bool isText = style.hasName(u"text") || style.shape() == u"partialRectangle";
        const bool looksAlike =
            style.value("align") == u"left" && caption.styled.paragraphs.isEmpty() &&
            fontOverrides(resolvedStyle(Shape{.style = font}), cellStyle(table_)) == Style();
        row.cells.append(caption.label);
        return isText && view_.childrenOf(index).isEmpty() && (looksAlike || caption.label.isEmpty());
    }

    /// A table sets the heights of its own rows, which must not change the author's picture. In one that we
    /// wrote they may shift a little, as long as a kept route still ends at its row.
    [[nodiscard]] bool rowsLieAsOurs(bool wasTable) const {
        Shape table = table_;
        table.rows = found_.rows;
        return std::ranges::equal(rowAreas(table), found_.rowCells, [&](const QRectF& area, qsizetype cell) {
            const double shift =
                table.box.top() + view_.at(cell).geometry.box.center().y() - area.center().y();
            return std::abs(shift) <= (wasTable ? area.height() / 2 : 1);
        });
    }

    SheetView& view_;
    const Shape& table_;
    ReadContext& context_;
    TableCells found_;
    QSet<QString> ids_;
};

void setKeys(CellStyle& style, const QString& keys) {
    for (const QString& part : keys.split(u';'))
        style.update(part.section(u'=', 0, 0), part.section(u'=', 1));
}

Cell memberOf(const QString& parent, const QString& style, const QRectF& box, const QString& label = {}) {
    return {.type = Cell::Type::Vertex,
            .parent = parent,
            .label = label,
            .style = style,
            .geometry = {.box = quantized(box)}};
}

} // namespace

std::optional<TableCells> tableIn(SheetView& view, qsizetype cell, const Shape& table, ReadContext& context) {
    const CellStyle style = view.styleOf(cell);
    const QString layout = style.value("childLayout");
    const bool isGrid = style.shape() == u"table" && layout == u"tableLayout";
    const bool isStack =
        style.shape() == u"swimlane" && layout == u"stackLayout" && !style.flag("horizontalStack", true);
    const bool wasTable = style.value(kindKey) == u"table";
    const bool hasRows = wasTable || !view.childrenOf(cell).isEmpty();
    if (!(isGrid || isStack) || !hasRows || !style.flag("horizontal", true) || table.collapsed ||
        table.pose != Pose())
        return std::nullopt;
    return TableReader(view, table, context).read(cell, isGrid, wasTable);
}

Shape tableFrom(Shape container) {
    container.kind = Kind::Table;
    Style& style = container.style.edit();
    style.titleBand.reset();
    style.titleSize.reset();
    return container;
}

Shape containerFrom(Shape table, const CellStyle& style) {
    const ResolvedStyle resolved = resolvedStyle(table);
    const Colour body = tableBodyFill(table);
    const double title = style.number("startSize").value_or(40);
    table.kind = Kind::Container;
    Style& own = table.style.edit();
    own.fill = resolved.fill;
    own.stroke = resolved.stroke;
    own.bold = resolved.bold;
    own.verticalAlign = resolved.verticalAlign;
    own.bodyFill = body;
    own.titleBand = title > 0 ? TitleBand::Top : TitleBand::None;
    own.titleSize = title;
    return table;
}

QStringList exportRows(const Shape& table, Cell& cell, const std::function<QString(Cell)>& add) {
    const QString ports = "points=[[0,0.5],[1,0.5]];portConstraint=eastwest;rotatable=0;";
    const QString noSides = "fillColor=none;left=0;bottom=0;right=0;";
    const bool isGrid = columnCount(table) > 1;
    CellStyle style(cell.style);
    setKeys(
        style,
        isGrid ? "shape=table;childLayout=tableLayout;container=1;fixedRows=1;rowLines=0;columnLines=0"
               : "shape=swimlane;childLayout=stackLayout;horizontalStack=0;resizeParent=1;resizeParentMax=0");
    style.update("collapsible", "0");
    style.set(kindKey, "table");
    style.set("startSize", quantized(tableTitleArea(table).height()));
    cell.style = style.text();
    const QString parent = cell.id;

    CellStyle text((isGrid ? "shape=partialRectangle;connectable=0;top=0;" + noSides : "text;" + ports) +
                   "align=left;verticalAlign=middle;spacingLeft=8;");
    exportFont(cellStyle(table), fontOf(text), text);
    QStringList ids;
    for (const QList<QRectF>& areas : cellAreas(table)) {
        const TableRow& row = table.rows[ids.size()];
        const QString key = rowKey + ('=' + QUrl::toPercentEncoding(row.id)) + ';';
        QRectF strip = (areas.first() | areas.last()).translated(-table.box.topLeft());
        if (!isGrid && row.ruled) {
            add(memberOf(parent,
                         "line;strokeWidth=1;fillColor=none;strokeColor=inherit;points=[];rotatable=0;",
                         {strip.topLeft(), QSizeF(strip.width(), 2)}));
            strip.setTop(strip.top() + 2);
        }
        const QString gridRow = "shape=tableRow;horizontal=0;startSize=0;swimlaneHead=0;swimlaneBody=0;"
                                "collapsible=0;dropTarget=0;strokeColor=inherit;" +
                                noSides + ports + (row.ruled ? "top=1;" : "top=0;");
        ids.append(add(isGrid ? memberOf(parent, gridRow + key, strip)
                              : memberOf(parent, text.text() + key, strip, row.cells.value(0))));
        for (qsizetype column = 0; isGrid && column < areas.size(); ++column) {
            const QString filler = column < row.cells.size() ? QString() : QString(fillerKey) + "=1;";
            add(memberOf(ids.last(), text.text() + filler, areas[column].translated(-areas.first().topLeft()),
                         row.cells.value(column)));
        }
    }
    return ids;
}

} // namespace elbowroom::drawio
