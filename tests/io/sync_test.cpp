#include "fixtures/fixtures.h"
#include "io/formats/mermaid/page_text.h"
#include "io/open.h"
#include "io/sync/page_update.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"
#include "model/crossings.h"
#include "model/default_look.h"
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
    Diagram expected = arrangedOrder();
    expected.pages[0].origin = orderChart;
    EXPECT_TRUE(synced(arrangedOrder(), readDiagram(orderChart)) == expected);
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
    EXPECT_EQ(withoutDefaultLook(withId(page.shapes, "pack")).style,
              (Style{.fill = Colour{0xffcc00}, .stroke = Colour{0xff0000}}));
    EXPECT_EQ(page.connectors[1].labels, (QList<Label>{{.text = "never", .along = 0.25}}));
    EXPECT_EQ(page.connectors[1].via.size(), 1);
    EXPECT_EQ(withoutDefaultLook(syncedOrder("-.->", "-->").connectors[4]).style, Style());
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

QByteArray block(const QByteArray& links) {
    return "```mermaid\ngraph\n" + links + "\n```\n";
}

TEST(Sync, MatchesTheChartsOfAMarkdownFileByTheirShapes) {
    Diagram diagram = openDiagram(Input{block("a[Old]") + block("a[Kept] --> b")}).diagram;
    diagram.pages[1].name = "Mine";
    diagram.pages.append({.name = "Drawn", .shapes = {{.id = "s1", .box = {0, 0, 50, 50}}}});
    const QList<Page> pages = synced(diagram, readDiagram(block("a[Kept] --> b --> c"))).pages;
    ASSERT_EQ(pages.size(), 2);
    EXPECT_EQ(pages[0].name, "Mine");
    EXPECT_EQ(pages[0].shapes.size(), 3);
    EXPECT_EQ(pages[1].name, "Drawn");
}

/// The order chart with a note, a link and a label added on the canvas, and without its first step.
Diagram annotatedOrder() {
    Diagram diagram = arrangedOrder();
    Page& page = diagram.pages[0];
    page.origin = page.mermaid;
    page.shapes.removeFirst();
    page.connectors.removeFirst();
    page.shapes[1].label = "Mine";
    page.shapes.append({.id = "s6abcd", .kind = Kind::Note, .box = {0, 0, 100, 60}, .label = "Note"});
    page.connectors.append({.id = "c6abcd", .from = {.shape = "buy"}, .to = {.shape = "done"}});
    return withSourceForFile(diagram, "-");
}

TEST(Sync, AppliesOnlyWhatTheSourceChangedSinceItWasRead) {
    EXPECT_TRUE(synced(annotatedOrder(), readDiagram(orderChart)) == annotatedOrder());
    const QByteArray text = QByteArray(orderChart).replace("[Pack]", "[Wrap]") + " buy -->|late| done\n";
    Page expected = annotatedOrder().pages[0];
    expected.shapes[2].label = "Wrap";
    const Page page = synced(annotatedOrder(), readDiagram(text)).pages.at(0);
    EXPECT_TRUE(page.shapes == expected.shapes);
    ASSERT_EQ(page.connectors.size(), expected.connectors.size());
    EXPECT_EQ(withId(page.connectors, "c6abcd").labels.value(0).text, "late");
    EXPECT_EQ(page.origin, text);
}

TEST(Sync, TheSourceWinsOverALabelAndOverARemoval) {
    const Page page = synced(annotatedOrder(), readDiagram(QByteArray(orderChart).replace("[Buy]", "[Make]") +
                                                           " start --> done\n"))
                          .pages.at(0);
    EXPECT_EQ(withId(page.shapes, "buy").label, "Make");
    EXPECT_EQ(withId(page.shapes, "start").label, "Start");
    EXPECT_EQ(page.connectors.last().from.shape, "start");
}

TEST(Sync, AFileWithNoOriginsKeepsWhatWasDrawnByHand) {
    Diagram diagram = annotatedOrder();
    diagram.pages[0].origin.clear();
    diagram.pages.append(
        {.name = "Typed", .shapes = {{.id = "x", .box = {0, 0, 50, 50}}}, .mermaid = "graph\nx\n"});
    const Loaded source = readDiagram("```mermaid\n" + orderChart + "```\n");
    const QList<Page> pages = synced(diagram, source).pages;
    ASSERT_EQ(pages.size(), 2);
    EXPECT_EQ(withId(pages[0].shapes, "s6abcd").label, "Note");
    EXPECT_EQ(withId(pages[0].connectors, "c6abcd").to.shape, "done");
    EXPECT_EQ(pages[0].origin, orderChart);

    diagram.source.digest = chartsDigest(source);
    EXPECT_TRUE(synced(diagram, source).pages[0].shapes == diagram.pages[0].shapes);
}

TEST(Sync, APageWithoutTheDefaultLookNeverGainsIt) {
    for (const QByteArray& origin : {QByteArray(), orderChart}) {
        Diagram diagram = arrangedOrder();
        diagram.pages[0].origin = origin;
        for (Shape& shape : diagram.pages[0].shapes)
            shape.style = {};
        for (Connector& connector : diagram.pages[0].connectors)
            connector.style = {};
        const Page page = synced(diagram, readDiagram(orderChart + " done --> more\n")).pages.at(0);
        EXPECT_EQ(std::ranges::count(page.shapes, CopyOnWrite<Style>(), &Shape::style), 6);
        EXPECT_EQ(std::ranges::count(page.connectors, CopyOnWrite<Style>(), &Connector::style), 6);
    }
}

TEST(Sync, IsThreeWayForGraphvizAndSpreadsheets) {
    for (const auto& [before, after] : {std::pair("digraph { a -> b }", "digraph { a -> b -> c }"),
                                        std::pair("from,to\na,b\n", "from,to\na,b\nb,c\n")}) {
        Diagram diagram = openDiagram(Input{before}).diagram;
        diagram.pages[0].shapes[0].label = "Mine";
        const Page page = synced(diagram, readDiagram(after)).pages.at(0);
        EXPECT_TRUE(withId(page.shapes, "a") == diagram.pages[0].shapes[0]);
        EXPECT_EQ(page.connectors.size(), 2);
    }
}

TEST(Sync, ARowKeepsItsIdWhenAnotherIsPutBeforeIt) {
    const Diagram diagram = openDiagram(Input{"classDiagram\nclass A {\n one\n}\n"}).diagram;
    const Page page = synced(diagram, readDiagram("classDiagram\nclass A {\n zero\n one\n}\n")).pages.at(0);
    ASSERT_EQ(page.shapes.at(0).rows.size(), 2);
    EXPECT_EQ(page.shapes[0].rows[1].id, diagram.pages[0].shapes[0].rows[0].id);
}

TEST(SourceFile, AMistypedHeaderIsAnErrorAndAnotherTypeIsNoWarning) {
    EXPECT_THROW(readSource(block("a") + "```mermaid\ngrpah\nb\n```\n"), FileError);
    EXPECT_EQ(readSource(block("a") + "```mermaid\nsequenceDiagram\n```\n").warnings, QStringList());
}

TEST(Sync, APageThatWasDeletedStaysAwayUntilItsChartChanges) {
    Diagram diagram = openDiagram(Input{block("a") + block("x"), "guide.md"}).diagram;
    diagram.pages.removeLast();
    EXPECT_EQ(synced(diagram, readDiagram(block("a --> b") + block("x"))).pages.size(), 1);
    EXPECT_EQ(synced(diagram, readDiagram(block("a") + block("x --> y"))).pages.size(), 2);
}

TEST(Sync, KeepsACopyOfAPageAndNeverReusesADrawnOne) {
    Diagram diagram = openDiagram(Input{block("a --> b")}).diagram;
    diagram.pages.append(diagram.pages[0]);
    diagram.pages.append({.name = "Page 2", .shapes = {{.id = "c", .box = {0, 0, 50, 50}, .label = "Mine"}}});
    const QList<Page> pages = synced(diagram, readDiagram(block("a --> b") + block("c --> d"))).pages;
    ASSERT_EQ(pages.size(), 4);
    EXPECT_EQ(pages[2].origin, "");
    EXPECT_TRUE(pages[3] == diagram.pages[2]);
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

TEST(Sync, FreesAKeptRouteThatANewShapeComesOnto) {
    const QByteArray text = "flowchart TD\nA-->B\nB-->C\nA-->|x|C\nC-->|y|A\n";
    const Diagram drawn = synced({}, readDiagram(text));
    ASSERT_FALSE(drawn.pages[0].connectors.last().keptRoute.isEmpty());
    const Page page = synced(drawn, readDiagram(text + "A-->NEW")).pages.at(0);
    for (const Connector& connector : page.connectors)
        EXPECT_TRUE(CrossingFinder(page).crossedBy(connector, connector.keptRoute, 0).isEmpty());
}

TEST(Sync, LinesFollowAContainerThatTurnsDarkAndLightAgain) {
    const QByteArray light = "flowchart TD\nsubgraph S\nA-->|x|B\nend\n";
    const QByteArray dark = light + "B-->C\nstyle S fill:#111\n";
    const Diagram darkened = synced(synced({}, readDiagram(light)), readDiagram(dark));
    for (const Connector& connector : darkened.pages[0].connectors)
        EXPECT_TRUE(connector.style == readDiagram(dark).diagram.pages[0].connectors[0].style);
    EXPECT_FALSE(synced(darkened, readDiagram(light)).pages.at(0).connectors.at(0).style->stroke);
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
