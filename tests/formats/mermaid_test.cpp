#include "fixtures/fixtures.h"
#include "formats/mermaid/mermaid_writer.h"
#include "model/look.h"

namespace elbowroom {
namespace {

using namespace fixtures;

Page chartOf(const QByteArray& statements) {
    return firstPage("flowchart TD\n" + statements);
}

/// Each connector as "from>to" or "from>to:label".
QString linksOf(const Page& page) {
    QStringList links;
    for (const Connector& link : page.connectors)
        links.append(*link.from.shape + u'>' + *link.to.shape +
                     (link.labels.isEmpty() ? QString() : u':' + link.labels[0].text));
    return links.join(u' ');
}

/// Each shape as "id" or "id<parent".
QString nestingOf(const Page& page) {
    QStringList shapes;
    for (const Shape& shape : page.shapes)
        shapes.append(shape.id + (shape.parent ? u'<' + *shape.parent : QString()));
    return shapes.join(u' ');
}

TEST(MermaidImport, ReadsAWholeChart) {
    const Loaded loaded = loadDiagram(path("mermaid/release.mmd"));
    const Page& page = loaded.diagram.pages.at(0);
    EXPECT_EQ(loaded.format, Format::Mermaid);
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_TRUE(mentions(loaded.summary, "links and tooltips"));
    EXPECT_EQ(page.name, "Release: steps");
    EXPECT_TRUE(page.trunks);
    EXPECT_EQ(withId(page.shapes, "publish").flow, Flow::Down);
    EXPECT_EQ(nestingOf(page), "start build lint ok publish pack<publish sign<publish subGraph0<publish "
                               "mirror<subGraph0 cdn<subGraph0 notes memo done");
    EXPECT_EQ(linksOf(page), "start>build start>lint build>ok lint>ok ok>pack:yes ok>start:no\nretry "
                             "pack>sign mirror>cdn notes>publish done>lint");
    EXPECT_EQ(
        loaded.unplaced,
        (QList<LayoutHints>{{Flow::Right, {{"publish", Flow::Down}}, {{"e1", 2}}, {{"memo", "notes"}}}}));

    const Style cold{.fill = Colour{0xdae8fc}, .stroke = Colour{0x6c8ebf}, .strokeWidth = 2};
    EXPECT_EQ(withId(page.shapes, "cdn").style, cold);
    EXPECT_EQ(withId(page.shapes, "sign").style, cold);
    EXPECT_EQ(withId(page.shapes, "ok").style,
              (Style{.fill = Colour{0xffd700}, .dash = Dash::Dashed, .fontColor = Colour{0x333333}}));
    EXPECT_EQ(page.connectors[0].style.stroke, Colour{0xff0000});
}

TEST(MermaidImport, KnowsBothShapeSyntaxes) {
    const std::initializer_list<std::pair<const char*, Kind>> cases{
        {"[x]", Kind::Process},
        {"(x)", Kind::Rounded},
        {"([x])", Kind::Terminator},
        {"[[x]]", Kind::Subroutine},
        {"[(x)]", Kind::Database},
        {"((x))", Kind::Ellipse},
        {"(((x)))", Kind::Ellipse},
        {"(-x-)", Kind::Ellipse},
        {">x]", Kind::Process},
        {"{x}", Kind::Decision},
        {"{{x}}", Kind::Preparation},
        {"[/x/]", Kind::Data},
        {"[\\x\\]", Kind::Data},
        {"[/x\\]", Kind::Process},
        {"[|borders:lt|x]", Kind::Process},
        {"@{shape: db, label: x}", Kind::Database},
        {"[x]@{ shape: \"doc\" }", Kind::Document},
        {"@{\n  label: |\n    x\n  shape: decision\n}", Kind::Decision},
        {"@{ label: 'x', shape: teapot }", Kind::Process}};
    for (const auto& [form, kind] : cases) {
        const Shape shape = chartOf(QByteArray("a") + form + " --> b").shapes.at(0);
        EXPECT_EQ(shape.kind, kind) << form;
        EXPECT_EQ(shape.label, "x") << form;
    }
}

TEST(MermaidImport, MakesLabelsPlain) {
    const std::initializer_list<std::pair<const char*, QString>> cases{
        {R"(a["f(x) [1]; {y} | z"])", "f(x) [1]; {y} | z"},
        {"a[one<br/>two\\nthree]", "one\ntwo\nthree"},
        {"a[#quot;q#quot; #9829; a #lt; b]", "\"q\" ♥ a < b"},
        {"a[\"`**bold** _it_ snake_case_name 2 * 3\n next`\"]", "bold it snake_case_name 2 * 3\nnext"},
        {"a[\"**as is**\"]", "**as is**"},
        {R"(a["<a href="https://example.org">site</a>"])", "site"},
        {"a[fa:fa-car Drive]", "Drive"},
        {"a[/usr/bin]", "/usr/bin"},
        {"a[first]\na[last]\na", "last"},
        {"a@{ icon: \"fa:user\" }", ""},
        {"a@{ label: \"x, y: {z}\" }", "x, y: {z}"}};
    for (const auto& [statement, label] : cases)
        EXPECT_EQ(chartOf(statement).shapes.at(0).label, label) << statement;
}

TEST(MermaidImport, SplitsStatementsAsMermaidDoes) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"a-->b-->c;c---d", "a>b b>c c>d"},
        {"a & b --> c & d", "a>c a>d b>c b>d"},
        {"a---oB", "a>B"},
        {"my-node.1-.->订单_2", "my-node.1>订单_2"},
        {"a -- two-part text --> b == \"x --> y\" ==> c -. v1.2 .-> d",
         "a>b:two-part text b>c:x --> y c>d:v1.2"},
        {"a --> |\"a|b\"| b", "a>b:a|b"},
        {"a\n  --> b -->\n  %% why\n  c %% trailing", "a>b b>c"},
        {"endpoint --> classes --> style", "endpoint>classes classes>style"},
        {"a:::x --> b:::y-z", "a>b"},
        {"accDescr {\n a --> b\n}\nc --> d", "c>d"}};
    for (const auto& [statements, links] : cases)
        EXPECT_EQ(linksOf(chartOf(statements)), links) << statements;
}

TEST(MermaidImport, WarnsWhereMermaidTakesALetterForAnArrowhead) {
    const Loaded loaded = readDiagram("graph TD\na--no-->b");
    EXPECT_EQ(linksOf(loaded.diagram.pages[0]), "a>b:n");
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "line 2"));
}

TEST(MermaidImport, ReadsArrows) {
    const auto styleOf = [](const QByteArray& arrow) {
        return chartOf("a " + arrow + " b").connectors.at(0).style;
    };
    EXPECT_EQ(styleOf("-->"), Style());
    EXPECT_EQ(styleOf("==="), (Style{.strokeWidth = 3, .endArrow = Arrow::None}));
    EXPECT_EQ(styleOf("<-..->"), (Style{.dash = Dash::Dashed, .startArrow = Arrow::Filled}));
    EXPECT_EQ(styleOf("o-- text --o"), (Style{.startArrow = Arrow::Circle, .endArrow = Arrow::Circle}));
    EXPECT_EQ(styleOf("--x"), Style{.endArrow = Arrow::Cross});
}

TEST(MermaidImport, PutsANodeInTheFirstSubgraphToCloseThatMentionsIt) {
    EXPECT_EQ(nestingOf(chartOf("subgraph one\na-->b\nsubgraph \"in ner\"\nb\nend\nend\nsubgraph "
                                "two[T]\na-->c\nstyle d fill:red\nend")),
              "one a<one subGraph0<one b<subGraph0 two c<two d");
    EXPECT_EQ(nestingOf(chartOf("subgraph  padded\na --> b\nend\nL_a_b_0@{ animation: fast }")),
              "subGraph0 a<subGraph0 b<subGraph0");
    const Page page = chartOf("x --> s\nsubgraph s [Title]\ny\nend\ns[other]");
    EXPECT_EQ(withId(page.shapes, "s").kind, Kind::Container);
    EXPECT_EQ(withId(page.shapes, "s").label, "Title");
}

TEST(MermaidImport, AppliesTheDefaultClassThenClassesThenStyle) {
    const Page page = chartOf("style a stroke:#003\na:::c\nclassDef c fill:#002,stroke:#002\nclassDef "
                              "default fill:#001,color:#001");
    EXPECT_EQ(page.shapes[0].style,
              (Style{.fill = Colour{0x22}, .stroke = Colour{0x33}, .fontColor = Colour{0x11}}));
}

TEST(MermaidImport, ReadsEveryDirection) {
    for (const auto& [header, flow] : {std::pair("graph", Flow::Down),
                                       {"graph BT;", Flow::Up},
                                       {"flowchart RL", Flow::Left},
                                       {"flowchart-elk >", Flow::Right}})
        EXPECT_EQ(firstPage(header).flow, flow) << header;
}

TEST(MermaidImport, MakesLanesOfASwimlaneChartsOutermostSubgraphs) {
    const Page page = firstPage("swimlane-beta LR\nsubgraph a\nsubgraph in\nx\nend\nend\nsubgraph b\ny\nend");
    EXPECT_EQ(withId(page.shapes, "a").box.bottomLeft(), withId(page.shapes, "b").box.topLeft());
    EXPECT_EQ(withId(page.shapes, "b").style.titleBand, TitleBand::Left);
    EXPECT_EQ(withId(page.shapes, "in").style.titleBand, std::nullopt);
}

TEST(MermaidImport, NamesTheLineOfASyntaxError) {
    for (const char* statement : {"a[one --> b\nc[two]", "a -->\n", "a -- text\nb", "a b", "a[\"open]\n",
                                  "a -->|open b\nc", "subgraph s\na", "end", "a@{ shape: rect\n", "a -> b"})
        EXPECT_TRUE(mentions(refusalOf(QByteArray("%% note\ngraph TD\n") + statement), "line 3: "))
            << statement;
    EXPECT_TRUE(mentions(refusalOf("text\n\n```mermaid\ngraph UP\n```"), "line 4: expected a direction"));
}

TEST(MermaidImport, RefusesOtherDiagramsByName) {
    EXPECT_TRUE(mentions(refusalOf("sequenceDiagram\n A->>B: hello"), "\"sequenceDiagram\""));
    EXPECT_TRUE(mentions(refusalOf("# Plan\n```mermaid\ngantt\n```"), "line 3: this is a Mermaid \"gantt\""));
}

TEST(MermaidImport, MakesAPageOfEachFlowchartInMarkdown) {
    const Loaded loaded = loadDiagram(path("mermaid/guide.md"));
    ASSERT_EQ(loaded.diagram.pages.size(), 2);
    EXPECT_EQ(linksOf(loaded.diagram.pages[0]), "order>pay");
    EXPECT_EQ(linksOf(loaded.diagram.pages[1]), "parcel>van van>door");
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "line 15"));
}

TEST(MermaidExport, GivesTheStructureBack) {
    const Page page = firstPage(bytes("mermaid/release.mmd"));
    const Page again = firstPage(writeMermaid(page));
    EXPECT_EQ(again.name, page.name);
    EXPECT_EQ(again.shapes, page.shapes);
    ASSERT_EQ(linksOf(again), linksOf(page));
    for (qsizetype i = 0; i < page.connectors.size(); ++i)
        EXPECT_EQ(lookOf(again.connectors[i]), lookOf(page.connectors[i])) << i;
    EXPECT_EQ(readDiagram(writeMarkdown({page, page})).diagram.pages, (QList{again, again}));
}

TEST(MermaidExport, KeepsTextAsTextAndRenamesIdsThatMermaidCannotTake) {
    const Page page{
        .name = awkward,
        .shapes = {{.id = "end", .box = {0, 0, 9, 9}, .label = awkward},
                   {.id = "node1", .kind = Kind::Document, .box = {50, 0, 9, 9}, .label = awkward},
                   {.id = "1end", .kind = Kind::Container, .label = "direction LR"}},
        .connectors = {{.from = {.shape = "end"}, .to = {.shape = "node1"}, .labels = {{awkward}}}}};
    const QByteArray text = writeMermaid(page);
    EXPECT_TRUE(mentions(text, "\nflowchart LR\n"));
    EXPECT_FALSE(text.contains("direction LR"));
    const Page again = firstPage(text);
    EXPECT_EQ(nestingOf(again), "node2 node1 node3");
    EXPECT_EQ(linksOf(again), "node2>node1:" + awkward);
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        EXPECT_EQ(again.shapes[i].label, page.shapes[i].label);
}

} // namespace
} // namespace elbowroom
