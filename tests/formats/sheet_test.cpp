#include "formats/page_words.h"
#include "io/formats/sheet/sheet.h"
#include "model/lanes.h"

namespace elbowroom {
namespace {

using namespace fixtures;

TEST(Sheets, ReadAProcessWithLanesAndPhases) {
    const Loaded loaded = readDiagram(bytes("sheet/process.csv"));
    const Page& page = loaded.diagram.pages[0];
    EXPECT_EQ(loaded.format, Format::Csv);
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(linksOf(page), "1>2 2>3:Yes 2>4:No 3>5 4>3:hot, fresh");
    const Shape bake = withId(page.shapes, "4");
    EXPECT_EQ(bake.kind, Kind::Subroutine);
    EXPECT_EQ(bake.extras->data, (ItemData{{"Minutes", "40"}}));
    EXPECT_EQ(bake.parent, "lane-Kitchen");
    EXPECT_TRUE(isLane(withId(page.shapes, "lane-Kitchen")));
    EXPECT_TRUE(withId(page.shapes, "phase-Serve").box.contains(bake.box.center()));
    EXPECT_EQ(firstPage(writeSheet(page, ',')), page);
    EXPECT_EQ(firstPage(writeSheet(page, '\t')), page);
}

TEST(Sheets, ReadATreeWithEqualBoxesAndNoArrowheads) {
    const Loaded loaded = readDiagram(bytes("sheet/staff.tsv"));
    const Page& page = loaded.diagram.pages[0];
    EXPECT_EQ(loaded.format, Format::Tsv);
    EXPECT_TRUE(loaded.equalBoxes);
    EXPECT_EQ(linksOf(page), "Owner>Baker Owner>Driver");
    EXPECT_EQ(page.shapes[0].label, "Baker\nEarly shift");
    EXPECT_EQ(page.connectors[0].style->endArrow, Arrow::None);
}

TEST(Sheets, ReadAlikeHoweverTheyWereSaved) {
    const Page clean = firstPage("from,to,label\na,\"b, c\",x\n");
    EXPECT_EQ(linksOf(clean), "a>b, c:x");
    for (const char* sheet : {"```csv\nfrom,to,label\na,\"b, c\",x\n```\n", "Label;TO;From\r\nx;b, c;a",
                              "Our links\n\nfrom\tto\tlabel\n\t\t\na\tb, c\tx\n",
                              "\xef\xbb\xbf\"Source\", \"Target\",label,\n a ,\"b, c\",x,\n"})
        EXPECT_EQ(firstPage(sheet), clean) << sheet;
}

TEST(Sheets, NameTheRowOfAFault) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"from,to\na,b\n\n,b", "row 4: a link needs both"},
        {"id,step,next\na,A,z", "row 2: no row has \"z\""},
        {"id,step,next\na,A,\na,B,", "row 3: \"a\" is repeated"},
        {"id,next,type\na,,teapot", "row 2: \"teapot\""},
        {"id,next\n1,2.0\n2,\nTotal,", "row 4: it looks like a row of totals"},
        {"from,to\na,b,c", "row 2: \"c\" is in a column without a heading"}};
    for (const auto& [sheet, warning] : cases)
        EXPECT_TRUE(mentions(readDiagram(sheet).warnings.value(0), warning));
    EXPECT_TRUE(mentions(refusalOf("Month,Sales\nMay,1\n"), "known header"));
    EXPECT_TRUE(mentions(refusalOf("from,to\na,b\n\"c,d\ne,f"), "row 3: a quotation mark is never closed"));
}

TEST(Sheets, HoldNoCellThatASpreadsheetWouldRun) {
    const Page page{.shapes = {{.id = "-a", .label = "=1+1", .extras = Extras{.data = {{"@who", "'+x"}}}},
                               {.id = "b", .label = awkward}},
                    .connectors = {{.from = {.shape = "b"}, .to = {.shape = "-a"}, .labels = {{"x, y"}}},
                                   {.from = {.shape = "b"}, .to = {.shape = "b"}}}};
    const QByteArray sheet = writeSheet(page, ',');
    EXPECT_TRUE(mentions(sheet, ",'@who\r\n'-a,'=1+1,,,process,,,''+x\r\n"));
    const Page again = firstPage(sheet);
    EXPECT_EQ(linksOf(again), "b>-a:x, y b>b");
    for (const qsizetype i : {0, 1}) {
        EXPECT_EQ(again.shapes[i].label, page.shapes[i].label);
        EXPECT_EQ(again.shapes[i].extras, page.shapes[i].extras);
    }
}

TEST(Sheets, MakeAChainOfANumberedList) {
    const Page page = firstPage(sheetOfNumberedList("1. Mix, well\n2) Rest\n\n3. Bake"));
    EXPECT_EQ(linksOf(page), "step1>step2 step2>step3");
    EXPECT_EQ(page.shapes[0].label, "Mix, well");
    for (const char* text : {"1. Alone", "1. Mix\n   1. Flour", "1.5 kg\n2.5 kg"})
        EXPECT_EQ(sheetOfNumberedList(text), QByteArray()) << text;
}

} // namespace
} // namespace elbowroom
