#include "fixtures/fixtures.h"
#include "io/formats/mermaid/page_text.h"
#include "io/open.h"
#include "io/sync/page_update.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"
#include "model/lanes.h"

namespace elbowroom {
namespace {

using namespace fixtures;

const QByteArray orderChart = "flowchart TD\n start([Start]) --> stock{In stock?}\n stock -->|no| buy[Buy]\n"
                              " stock -->|yes| pack[Pack]\n buy --> pack\n pack -.-> done([Done])\n";

/// The chart as someone has arranged and coloured it.
Diagram arrangedOrder() {
    Diagram diagram = readDiagram(orderChart).diagram;
    Page& page = diagram.pages[0];
    const QList<QPointF> places{{900, 0}, {900, 160}, {500, 340}, {900, 340}, {900, 460}};
    for (qsizetype i = 0; i < places.size(); ++i)
        page.shapes[i].box = {places[i], QSizeF(140, 70)};
    page.shapes[3].style.edit().fill = Colour{0xffcc00};
    page.connectors[1].via = {{.x = 570}};
    page.connectors[1].labels[0].along = 0.25;
    page.connectors[3].style.edit().dash = Dash::Dotted;
    return diagram;
}

Page syncedOrder(const char* before, const char* after) {
    return synced(arrangedOrder(), readDiagram(QByteArray(orderChart).replace(before, after))).pages.at(0);
}

TEST(Sync, ChangesNothingForTheSameOrAReorderedText) {
    EXPECT_TRUE(synced(arrangedOrder(), readDiagram(orderChart)) == arrangedOrder());
    const Page page =
        syncedOrder(" buy --> pack\n pack -.-> done([Done])", " pack -.-> done([Done])\n buy --> pack");
    EXPECT_TRUE(page.shapes == arrangedOrder().pages[0].shapes);
    EXPECT_TRUE(page.connectors == arrangedOrder().pages[0].connectors);
}

TEST(Sync, TakesLabelsKindsArrowsAndStylesAndKeepsTheRest) {
    Page page = syncedOrder("|no| buy[Buy]", "|never| buy(Make)\n style pack stroke:red");
    EXPECT_EQ(withId(page.shapes, "buy").label, "Make");
    EXPECT_EQ(withId(page.shapes, "buy").kind, Kind::Rounded);
    EXPECT_EQ(withId(page.shapes, "buy").box, QRectF(500, 340, 140, 70));
    EXPECT_EQ(withId(page.shapes, "pack").style,
              (Style{.fill = Colour{0xffcc00}, .stroke = Colour{0xff0000}}));
    EXPECT_EQ(page.connectors[1].labels, (QList<Label>{{.text = "never", .along = 0.25}}));
    EXPECT_EQ(page.connectors[1].via.size(), 1);
    EXPECT_EQ(syncedOrder("-.->", "-->").connectors[4].style, Style());
}

TEST(Sync, KeepsThePlaceOfAShapeWhoseIdChanged) {
    const Page page = syncedOrder("pack", "wrap");
    EXPECT_EQ(withId(page.shapes, "wrap").box, QRectF(900, 340, 140, 70));
    EXPECT_EQ(page.connectors[3].style->dash, Dash::Dotted);
}

TEST(Sync, PutsANewShapeByItsNeighboursAndANewSubgraphRoundItsMembers) {
    const Page page = syncedOrder("buy --> pack\n", "buy --> pack & tell\n subgraph shop\n buy\n end\n");
    const QRectF buy = withId(page.shapes, "buy").box;
    EXPECT_EQ(buy, QRectF(500, 340, 140, 70));
    EXPECT_TRUE(withId(page.shapes, "shop").box.contains(buy));
    EXPECT_EQ(page.shapes[2].id, "shop");
    EXPECT_LT(QLineF(buy.center(), withId(page.shapes, "tell").box.center()).length(), 320);
    EXPECT_FALSE(withId(page.shapes, "shop").box.intersects(withId(page.shapes, "tell").box));
}

TEST(Sync, AddsALaneBesideTheLast) {
    const QByteArray lanes = "swimlane-beta LR\nsubgraph one\na\nend\nsubgraph two\nb\nend\na --> b\n";
    Diagram diagram = readDiagram(lanes).diagram;
    diagram.pages[0].shapes[1].box.moveTo(60, 50);
    diagram.pages[0].shapes[3].box.moveTo(60, 210);
    const Page page = synced(diagram, readDiagram(lanes + "subgraph three\nc\nend\nb --> c")).pages[0];
    EXPECT_EQ(laneSetsOf(page).value(0).lanes.size(), 3);
    EXPECT_TRUE(withId(page.shapes, "three").box.contains(withId(page.shapes, "c").box));
}

TEST(Sync, TakesSizesAndSidesFromAFormatThatHasThem) {
    const Loaded source = readDiagram(elbow(
        R"({"id": "buy", "x": 0, "y": 0, "width": 160, "height": 70}, {"id": "pack", "x": 0, "y": 200, "width": 140, "height": 70})",
        R"({"id": "x", "from": {"shape": "buy", "side": "bottom"}, "to": {"shape": "pack"}})"));
    const Page page = synced(arrangedOrder(), source).pages.at(0);
    ASSERT_EQ(page.shapes.size(), 2);
    EXPECT_EQ(page.shapes[0].box, QRectF(500, 340, 160, 70));
    EXPECT_EQ(page.shapes[1].style->fill, Colour{0xffcc00});
    EXPECT_EQ(page.connectors.at(0).from.side, Side::Bottom);
}

TEST(Sync, MatchesTheChartsOfAMarkdownFileByTheirShapes) {
    const auto block = [](const QByteArray& links) -> QByteArray {
        return "```mermaid\ngraph\n" + links + "\n```\n";
    };
    Diagram diagram = openDiagram(Input{block("a[Old]") + block("a[Kept] --> b")}).diagram;
    diagram.pages[1].name = "Mine";
    diagram.pages.append({.name = "Drawn", .shapes = {{.id = "s1", .box = {0, 0, 50, 50}}}});
    const QList<Page> pages = synced(diagram, readDiagram(block("a[Kept] --> b --> c"))).pages;
    ASSERT_EQ(pages.size(), 2);
    EXPECT_EQ(pages[0].name, "Mine");
    EXPECT_EQ(pages[0].shapes.size(), 3);
    EXPECT_EQ(pages[1].name, "Drawn");
}

TEST(PageUpdate, LeavesWhatTheTextCannotSay) {
    const Page page{
        .shapes = {{.id = "g", .kind = Kind::Container, .box = {0, 0, 300, 60}, .group = true},
                   {.id = "a b", .kind = Kind::Image, .box = {0, 0, 100, 60}, .label = "x", .parent = "g"},
                   {.id = "c", .box = {200, 0, 100, 60}, .label = "One", .parent = "g"}},
        .connectors = {{.id = "loose", .from = {.shape = "c"}, .to = {.point = {400, 400}}},
                       {.id = "back",
                        .from = {.shape = "c", .side = Side::Top},
                        .to = {.shape = "a b"},
                        .labels = {{.text = "1"}, {.text = "2"}},
                        .style = Style{.startArrow = Arrow::Open, .endArrow = Arrow::None}}}};
    const PageText before(page);
    const PageText after = before.replacedBy(QString(before.text()).replace("One", "Two"));
    Page expected = page;
    expected.shapes[2].label = "Two";
    expected.mermaid = after.text();
    EXPECT_TRUE(updated(page, {before.said(), after.said(), after.hints()}) == expected);
}

TEST(SourceFile, IsAbsoluteInMemoryAndRelativeInAFile) {
    Loaded loaded = readDiagram("# Prose\n```mermaid\n" + orderChart + "```\n");
    locateSource(loaded, "/project/docs/order.md");
    EXPECT_EQ(loaded.diagram.source.digest, sourceAt("a.mmd", readDiagram(orderChart)).digest);
    Loaded stored{withSourceForFile(loaded.diagram, "/project/pictures/order.elbow")};
    EXPECT_EQ(stored.diagram.source.path, "../docs/order.md");
    locateSource(stored, "/clone/pictures/order.elbow");
    EXPECT_EQ(stored.diagram.source.path, "/clone/docs/order.md");
    EXPECT_EQ(withSourceForFile(loaded.diagram, "-").source.path, "");
}

} // namespace
} // namespace elbowroom
