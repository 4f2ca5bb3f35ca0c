#include "formats/page_words.h"
#include "io/formats/dot/dot.h"
#include "io/formats/dot/dot_values.h"

namespace elbowroom {
namespace {

using namespace fixtures;

void expectBakery(const Page& page) {
    EXPECT_EQ(page.title, "The bakery");
    EXPECT_EQ(page.flow, Flow::Right);
    EXPECT_EQ(withId(page.shapes, "oven").parent, "cluster_shop");
    EXPECT_EQ(linksOf(page), "mill>cluster_shop:flour oven>till:1 till>bank");
    const Shape mill = withId(page.shapes, "mill");
    EXPECT_EQ(mill.label, "mill & store\nnorth");
    EXPECT_EQ(mill.kind, Kind::Rounded);
    EXPECT_EQ(mill.style->fill, Colour{0xbfbfbf});
    EXPECT_EQ(withId(page.shapes, "oven").style->stroke, Colour{0xff0000});
    EXPECT_EQ(tableOf(withId(page.shapes, "till")), "Till; cash | coins; card");
    EXPECT_EQ(tableOf(withId(page.shapes, "bank")), "Bank; iban,text");
    EXPECT_EQ(page.connectors[0].style->dash, Dash::Dashed);
    EXPECT_EQ(page.connectors[1].style->startArrow, Arrow::HollowDiamond);
    EXPECT_EQ(page.connectors[1].style->endArrow, Arrow::None);
    EXPECT_EQ(page.connectors[2].id, "till.card->bank.n");
    EXPECT_EQ(page.connectors[2].style->endArrow, Arrow::ZeroOrMany);
}

TEST(Dot, ReadsAWholeGraphAndWritesItBack) {
    const Loaded loaded = readDiagram(bytes("dot/bakery.gv"));
    EXPECT_EQ(loaded.format, Format::Dot);
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(loaded.unplaced.at(0).hiddenLinks, (QList<std::pair<QString, QString>>{{"mill", "bank"}}));
    expectBakery(loaded.diagram.pages[0]);
    const Page again = firstPage(writeDot(loaded.diagram.pages[0]));
    expectBakery(again);
    EXPECT_EQ(again.shapes.size(), 5);
}

TEST(Dot, ADenseGraphGetsAColourForEachSourceUnlessItHasColours) {
    const QByteArray edges = "a -> {b c d e f}; b -> {c d e f}; c -> {d e f}; d -> {e f}; e -> f }";
    const Page page = firstPage("digraph { " + edges);
    EXPECT_TRUE(page.trunks);
    EXPECT_NE(withId(page.shapes, "a").style->stroke, withId(page.shapes, "b").style->stroke);
    for (const Connector& connector : page.connectors)
        EXPECT_EQ(connector.style->stroke, withId(page.shapes, *connector.from.shape).style->stroke);
    const Page coloured = firstPage("digraph { f -> a [color=red]; " + edges);
    EXPECT_FALSE(coloured.trunks);
    EXPECT_EQ(coloured.connectors.last().style->stroke, std::nullopt);
}

TEST(Dot, NodesThatGraphvizDrawsDifferentlyStayDifferent) {
    const Page page =
        firstPage("digraph { a [shape=octagon]; b [shape=doubleoctagon]; c [shape=septagon]; d }");
    EXPECT_NE(page.shapes[0].style->strokeWidth, page.shapes[1].style->strokeWidth);
    EXPECT_NE(page.shapes[0].kind, page.shapes[2].kind);
    EXPECT_EQ(page.shapes[3].kind, Kind::Ellipse);
    EXPECT_EQ(firstPage("digraph { d }").shapes[0].kind, Kind::Rounded);
}

TEST(Dot, IsToldFromMermaidAndMergesTheEdgesOfAStrictGraph) {
    const Page page = firstPage("strict graph G { a -- b; b -- a [label=x] }");
    EXPECT_EQ(linksOf(page), "a>b:x");
    EXPECT_EQ(page.connectors[0].style->endArrow, Arrow::None);
    EXPECT_EQ(readDiagram("graph TD\na{x}").format, Format::Mermaid);
}

TEST(Dot, ReadsLatinOneWhereTheGraphDeclaresIt) {
    const Loaded loaded = readDiagram("digraph { charset=latin1; Gr\xf6\xdf }");
    EXPECT_EQ(nestingOf(loaded.diagram.pages[0]), "Größ");
    EXPECT_EQ(loaded.warnings, QStringList());
}

TEST(Dot, ReadsTheNumberedShadesOfX11) {
    EXPECT_EQ(dot::colourOf("Red3"), Colour{0xcd0000});
    EXPECT_EQ(dot::colourOf("green:blue"), Colour{0x00ff00});
    EXPECT_EQ(dot::colourOf("/blues9/3"), std::nullopt);
}

TEST(Dot, NamesTheLineOfAFaultAndThenReadsTheNextFileWell) {
    for (const char* fault :
         {"a -> ;\n}", "a [label=\"open]\n}", "/* open\n}", "a [label=<<b>]\n}", "a -- b }", "a -> b"}) {
        EXPECT_TRUE(mentions(refusalOf(QByteArray("digraph {\n\n") + fault), "line 3: ")) << fault;
        EXPECT_EQ(linksOf(firstPage("digraph { x -> y }")), "x>y");
    }
    EXPECT_TRUE(
        mentions(readDiagram("digraph { a }\ndigraph { b }").warnings.value(0), "line 2: only the first"));
}

TEST(Dot, KeepsTheLimits) {
    QByteArray nodes;
    for (int i = 0; i < 700; ++i)
        nodes += " n" + QByteArray::number(i);
    EXPECT_TRUE(mentions(refusalOf("digraph { {" + nodes + "} -> {" + nodes + "} }"), "200000 shapes"));
    EXPECT_TRUE(mentions(refusalOf("digraph " + QByteArray(1'000, '{')), "64 levels"));
}

TEST(Dot, WritesTextAsTextAndLeavesHiddenShapesOut) {
    const Page page{
        .shapes = {{.id = "a\"b", .label = awkward}, {.id = "secret", .extras = Extras{.hidden = true}}}};
    const Page again = firstPage(writeDot(page));
    EXPECT_EQ(nestingOf(again), "a\"b");
    EXPECT_EQ(again.shapes[0].label, awkward);
}

} // namespace
} // namespace elbowroom
