#include "formats/page_words.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/mermaid/page_text.h"
#include "model/shape_type.h"

namespace elbowroom {
namespace {

using namespace fixtures;

TEST(MermaidNotations, ReadStatesWithRegionsAndNotes) {
    const Page page = firstPage(bytes("mermaid/oven-states.mmd"));
    EXPECT_EQ(page.flow, Flow::Right);
    EXPECT_EQ(linksOf(page), "root_start>Off Off>On:switch on On_start>Heating Heating>Holding:hot "
                             "On_2_start>Lit On>check check>Off:cool check>root_end Off>note of Off");
    EXPECT_EQ(withId(page.shapes, "On").label, "Switched on");
    EXPECT_EQ(withId(page.shapes, "Holding").parent, "On region 1");
    EXPECT_EQ(withId(page.shapes, "Lit").parent, "On region 2");
    EXPECT_EQ(withId(page.shapes, "check").kind, Kind::Decision);
    EXPECT_EQ(withId(page.shapes, "root_end").kind, kindNamed("endState"));
    EXPECT_EQ(withId(page.shapes, "note of Off").label, "Safe to clean");
    EXPECT_EQ(withId(page.shapes, "Heating").style->fill, Colour{0xffdddd});
}

TEST(MermaidNotations, ReadClassesAsTables) {
    const Page page = firstPage(bytes("mermaid/bread-classes.mmd"));
    EXPECT_EQ(tableOf(withId(page.shapes, "Product")),
              "«abstract»\nProduct; +String name; --+price() : Money");
    EXPECT_EQ(tableOf(withId(page.shapes, "Loaf")), "Loaf<Grain>; -List<Slice> slices");
    EXPECT_EQ(withId(page.shapes, "Loaf").parent, "Baked");
    EXPECT_EQ(page.connectors[0].style->startArrow, Arrow::Hollow);
    const Connector holds = withId(page.connectors, "Basket->Product");
    EXPECT_EQ(holds.style->startArrow, Arrow::HollowDiamond);
    EXPECT_EQ(holds.style->dash, Dash::Dashed);
    EXPECT_EQ(holds.labels.at(2).text, "many");
    EXPECT_EQ(holds.labels.at(2).along, 1);
}

TEST(MermaidNotations, ReadEntitiesAsTables) {
    const Page page = firstPage(bytes("mermaid/order-entities.mmd"));
    EXPECT_EQ(linksOf(page), "CUSTOMER>ORDER:places ORDER>VAN:goes by");
    EXPECT_EQ(page.shapes[0].label, "Regular customer");
    EXPECT_EQ(tableOf(page.shapes[1]), "ORDER; number,int,PK; customer,string,FK, UK,who pays");
    EXPECT_EQ(page.connectors[0].style->endArrow, Arrow::ZeroOrMany);
    EXPECT_EQ(page.connectors[1].style->startArrow, Arrow::OneOrMany);
    EXPECT_EQ(page.connectors[1].style->endArrow, Arrow::ZeroOrOne);
}

TEST(MermaidNotations, NameTheLineOfAFault) {
    for (const char* text :
         {"stateDiagram\nstate a {\nb", "stateDiagram\na -->", "classDiagram\nclass A {\nx",
          "classDiagram\nA -> B", "erDiagram\nA |-- B", "erDiagram\nA { int }"})
        EXPECT_TRUE(mentions(refusalOf(text), "line 2: ")) << text;
}

/// The words, the nesting and the links of a page, in no order.
QStringList notationFacts(const Page& page) {
    QStringList facts = linksOf(page).split(u' ');
    for (const Shape& shape : page.shapes)
        facts.append(shape.id + u'=' + tableOf(shape) + u'<' + shape.parent.value_or(QString()));
    facts.sort();
    return facts;
}

TEST(MermaidNotations, FollowAnyOneEditInTheirOwnTypeAndKeepComments) {
    for (const char* name :
         {"mermaid/oven-states.mmd", "mermaid/bread-classes.mmd", "mermaid/order-entities.mmd"}) {
        const Page read = firstPage(bytes(name));
        EXPECT_EQ(writeMermaid(read), bytes(name));
        QList<Page> edits;
        for (const Shape& shape : read.shapes) {
            const bool isNamespace = shape.id == u"Baked";
            if (!shape.label.isEmpty() && !isNamespace)
                editableShape(edits.emplaceBack(read), shape.id).label = "a: \"b\"; {c} 5%";
            if (!shape.rows.isEmpty())
                editableShape(edits.emplaceBack(read), shape.id).rows.removeLast();
        }
        edits.emplaceBack(read).connectors[1].labels = {{"x: y; z"}};
        edits.emplaceBack(read).connectors.removeAt(1);
        for (const Page& edited : std::as_const(edits)) {
            const QByteArray text = writeMermaid(edited);
            EXPECT_TRUE(text.startsWith(bytes(name).left(9)) && text.contains("%% ")) << text.constData();
            EXPECT_EQ(notationFacts(firstPage(text)), notationFacts(edited)) << text.constData();
        }
    }
}

TEST(MermaidNotations, ChangeOnlyTheStatementOfWhatWasEdited) {
    Page page = firstPage(bytes("mermaid/order-entities.mmd"));
    page.connectors[0].style.edit().endArrow = Arrow::OneOrMany;
    EXPECT_EQ(writeMermaid(page).count("one or more optionally to"), 1);
    EXPECT_TRUE(mentions(writeMermaid(page), "CUSTOMER ||--|{ ORDER : \"places\""));
}

TEST(MermaidNotations, AreChosenForAPageOfTables) {
    Page page{.shapes = {{.id = "1 a", .kind = Kind::Table, .label = "Loaf", .rows = {{"r", {"+cut()"}}}}}};
    EXPECT_EQ(writeMermaid(page),
              "classDiagram\n    direction TB\n    class n1_a[\"Loaf\"] {\n        +cut()\n    }\n");
    page.shapes[0].rows = {{"r", {"best before", "date"}}};
    EXPECT_EQ(writeMermaid(page),
              "erDiagram\n    direction TB\n    n1_a[\"Loaf\"] {\n        date best_before\n    }\n");
}

TEST(MermaidPortability, WritesAFormThatMermaidTakesForEachThatOnlyWeDo) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"a --> b %% why", "a --> b\n%% why"},
        {"a [x] -->|y (z)| b[/usr/bin]", R"x(a[x] -->|"y (z)"| b["/usr/bin"])x"},
        {"a[me@x] -. v1.2 .-> b", R"(a["me@x"] -. "v1.2" .-> b)"},
        {"subgraph Back (end)\na\nend", "subgraph \"Back (end)\"\na\nend"},
        {"subgraph s@{ label: x }\na\nend", "subgraph s [\"x\"]\na\nend"},
        {"a & b\nclass a, b c ", "a & b\nclass a,b c"},
        {"a\nstyle a fill:rgb(255, 0, 0);stroke:red", "a\nstyle a fill:#ff0000,stroke:red"},
        {"subgraph s\ndirection TD\na( \"x\")\nend", "subgraph s\ndirection TB\na(\"x\")\nend"},
        {"a( ) --> b", "a( ) --> b"},
        {"a@{ shape: doc } e@--> b", "a@{ shape: doc }e@--> b"},
        {"🚀 --> b", "_[\"🚀\"] --> b"}};
    for (const auto& [ours, portable] : cases) {
        const Page page = firstPage(QByteArray("graph td\n") + ours);
        EXPECT_EQ(PageText(page).text(), QString("graph td\n") + ours);
        EXPECT_EQ(QString(writeMermaid(page)), QString("graph TD\n") + portable + u'\n');
        EXPECT_EQ(PageText(firstPage(writeMermaid(page))).corrections().size(), 0) << ours;
    }
}

TEST(MermaidPortability, WritesNewerShapesOnlyWhereTheAuthorDid) {
    EXPECT_TRUE(mentions(writeMermaid({.shapes = {{.id = "a", .kind = *kindNamed("bucket")}}}), "a[("));
    EXPECT_TRUE(mentions(writeMermaid(firstPage("graph\na@{ shape: bucket }")), "bucket"));
}

TEST(MermaidPortability, ReadsStylesAsABrowserDoes) {
    const Page page = firstPage("graph\na[\"`\\*x\\*`\"] --> b\nb ~~~|apart| a\nlinkStyle 0 "
                                "stroke:red\nlinkStyle 0 interpolate basis\n"
                                "style a fill:#f9f;stroke-width:3pt;stroke-dasharray:0 0;opacity:0.5");
    EXPECT_EQ(nestingOf(page), "a b");
    EXPECT_EQ(page.shapes[0].label, "*x*");
    EXPECT_EQ(page.shapes[0].style->strokeWidth, 4);
    EXPECT_EQ(page.shapes[0].style->dash, Dash::Solid);
    EXPECT_EQ(page.shapes[0].style->opacity, 0.5F);
    EXPECT_EQ(linksOf(page), "a>b b>a:apart");
    EXPECT_EQ(page.connectors[0].style->stroke, Colour{0xff0000});
    EXPECT_EQ(page.connectors[1].style->stroke, noColour);
}

TEST(MermaidThemes, LieUnderTheClassesAndStayOutOfTheText) {
    const QByteArray text =
        "%%{init: {'theme':'base','themeVariables':{'primaryColor':'#202020','lineColor':'red'}}}%%\n"
        "graph\na --> b\nstyle b fill:#fff\n";
    const Page page = firstPage(text);
    EXPECT_EQ(page.shapes[0].style->fill, Colour{0x202020});
    EXPECT_EQ(page.shapes[1].style->fill, Colour{0xffffff});
    EXPECT_EQ(page.connectors[0].style->stroke, Colour{0xff0000});
    EXPECT_EQ(writeMermaid(page), text);
    EXPECT_EQ(firstPage("---\nconfig:\n  theme: dark\n---\ngraph\na").background, Colour{0x333333});
}

TEST(MermaidExport, LeavesHiddenItemsOutAndKeepsAOneWayArrowOneWay) {
    Page page = firstPage("graph\na --> b\nb --> secret");
    page.shapes[2].extras = Extras{.hidden = true};
    page.connectors[0].style.edit().startArrow = Arrow::Diamond;
    EXPECT_EQ(writeMermaid(page), "graph\na --> b\n");
    page.mermaid.clear();
    EXPECT_EQ(writeMermaid(page), "flowchart TD\n    a[\"a\"]\n    b[\"b\"]\n    a --> b\n");
}

} // namespace
} // namespace elbowroom
