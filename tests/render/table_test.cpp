#include "model/outline.h"
#include "model/table.h"
#include "render/picture_formats.h"
#include "scene/text/table_text.h"
#include "support/pages.h"

#include <gtest/gtest.h>

#include <random>

namespace elbowroom {
namespace {

Shape orderTable() {
    Shape table = pages::box("t", {10, 20, 0, 0}, Kind::Table, "Order");
    table.rows = {{"id", {"id", "int"}}, {"at", {"placed at", "date and time"}}, {"note", {"two\nlines"}}};
    table.box.setSize(sizeForLabel(table));
    return table;
}

TEST(Table, IsAsLargeAsItsTextAndItsRowsFillIt) {
    const Shape table = orderTable();
    EXPECT_EQ(table.box, QRectF(10, 20, 180, 118));
    EXPECT_EQ(titleBandArea(table), QRectF(10, 20, 180, 30));
    EXPECT_EQ(rowAreas(table), (QList<QRectF>{{10, 50, 180, 24}, {10, 74, 180, 24}, {10, 98, 180, 40}}));
    EXPECT_EQ(rowArea(table, "at"), QRectF(10, 74, 180, 24));
    EXPECT_FALSE(rowArea(table, "missing"));
    EXPECT_EQ(rowAt(table, {20, 80}), 1);
    EXPECT_FALSE(rowAt(table, {20, 30}));
    EXPECT_EQ(layOutCells(table)[1][0].text.scale, 1);
}

TEST(Table, WithoutATitleHasNoTitleBand) {
    Shape table = orderTable();
    table.label.clear();
    EXPECT_EQ(rowAreas(table).first().top(), table.box.top());
}

TEST(Table, KeepsEachCellInItsRowAndColumnAtAnySize) {
    std::mt19937 random(3);
    for (int round = 0; round < 100; ++round) {
        Shape table = orderTable();
        table.style.edit().fontSize = 6 + random() % 30;
        table.box.setSize(QSizeF(20 + random() % 500, 20 + random() % 500));
        const QList<QList<ShapeLabel>> cells = layOutCells(table);
        for (qsizetype row = 0; row < cells.size(); ++row)
            for (const ShapeLabel& cell : cells[row])
                EXPECT_TRUE(rowAreas(table)[row].contains(cell.box)) << round;
        EXPECT_EQ(cells[0][1].box.left(), cells[1][1].box.left());
        EXPECT_LT(cells[1][0].box.right(), cells[1][1].box.left());
    }
}

TEST(Table, HasItsCellsAsTextInAnSvgAndLegibleOnItsOwnBodyColour) {
    Shape table = orderTable();
    EXPECT_TRUE(toSvg({{.shapes = {table}}, {}}).contains(">date and time</text>"));
    table.style = Style{.fill = Colour{0x102040}, .bodyFill = paperColour};
    EXPECT_FALSE(isDark(resolvedStyle(table).fontColor));
    EXPECT_TRUE(isDark(cellStyle(table).fontColor));
}

} // namespace
} // namespace elbowroom
