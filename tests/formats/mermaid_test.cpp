#include "formats/page_words.h"
#include "fuzz/reader_claims.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/mermaid/page_text.h"
#include "model/default_look.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

namespace elbowroom {
namespace {

using namespace fixtures;

Page chartOf(const QByteArray& statements) {
    return withoutDefaultLook(firstPage("flowchart TD\n" + statements));
}

TEST(MermaidImport, ReadsAWholeChart) {
    const Loaded loaded = readDiagram(bytes("mermaid/release.mmd"));
    const Page page = withoutDefaultLook(loaded.diagram.pages.at(0));
    EXPECT_EQ(loaded.format, Format::Mermaid);
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(loaded.summary, "");
    EXPECT_EQ(page.name, "Release: steps");
    EXPECT_TRUE(page.trunks);
    EXPECT_EQ(withId(page.shapes, "publish").flow, Flow::Down);
    EXPECT_EQ(nestingOf(page), "start build lint ok publish pack<publish sign<publish subGraph0<publish "
                               "mirror<subGraph0 cdn<subGraph0 notes memo done");
    EXPECT_EQ(linksOf(page), "start>build start>lint build>ok lint>ok ok>pack:yes ok>start:no\nretry "
                             "pack>sign mirror>cdn notes>publish done>lint");
    EXPECT_EQ(loaded.unplaced.at(0).spans, (QHash<QString, int>{{"e1", 2}}));
    EXPECT_EQ(loaded.unplaced.at(0).hiddenLinks, (QList<std::pair<QString, QString>>{{"memo", "notes"}}));
    EXPECT_EQ(page.title, "Release: steps");
    EXPECT_EQ(page.accessibleTitle, "How a release is made");

    const Style cold{.fill = Colour{0xdae8fc}, .stroke = Colour{0x6c8ebf}, .strokeWidth = 2};
    EXPECT_EQ(withId(page.shapes, "cdn").style, cold);
    EXPECT_EQ(withId(page.shapes, "sign").style, cold);
    EXPECT_EQ(withId(page.shapes, "ok").style, (Style{.fill = Colour{0xffd700},
                                                      .stroke = Colour{0x13540c}, // From the theme.
                                                      .dash = Dash::Dashed,
                                                      .fontColor = Colour{0x333333}}));
    EXPECT_EQ(page.connectors[0].style->stroke, Colour{0xff0000});
}

TEST(MermaidImport, KnowsBothShapeSyntaxes) {
    const std::initializer_list<std::pair<const char*, Kind>> cases{
        {"[x]", Kind::Process},
        {"(x)", Kind::Rounded},
        {"([x])", Kind::Terminator},
        {"[[x]]", Kind::Subroutine},
        {"[(x)]", Kind::Database},
        {"((x))", Kind::Ellipse},
        {"(((x)))", *kindInMermaid(u"dbl-circ")},
        {"(-x-)", Kind::Ellipse},
        {">x]", *kindInMermaid(u"odd")},
        {"{x}", Kind::Decision},
        {"{{x}}", Kind::Preparation},
        {"[/x/]", Kind::Data},
        {"[\\x\\]", *kindInMermaid(u"lean-l")},
        {"[/x\\]", *kindInMermaid(u"trap-b")},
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
        {R"(a["low<high and step>0"])", "low<high and step>0"},
        {R"(a["i<count<br><br>next row"])", "i<count\n\nnext row"},
        {"a[first]\na[last]\na", "last"},
        {"a@{ icon: \"fa:user\" }", ""},
        {"a@{ label: \"x, y: {z}\" }", "x, y: {z}"}};
    for (const auto& [statement, label] : cases)
        EXPECT_EQ(chartOf(statement).shapes.at(0).label, label) << statement;
}

TEST(MermaidImport, StylesLabelsFromHtmlAndMarkdown) {
    Paragraph line;
    line.append("one ");
    line.append("two", {.bold = true});
    const Page page =
        chartOf("a[one <b>two</b>] -->|\"`one **two**`\"| b[\"<span style='color:#f00;'>x</span>\"]");
    EXPECT_EQ(page.shapes[0].styled, StyledText{{line}});
    EXPECT_EQ(page.connectors[0].labels[0].styled, StyledText{{line}});
    EXPECT_EQ(page.shapes[1].styled.paragraphs.at(0).runs.at(0).style.colour, Colour{0xff0000});
}

TEST(MermaidImport, ReadsPropertiesAndFrontMatterAsYaml) {
    const std::initializer_list<std::pair<const char*, QString>> cases{
        {" label: 'it''s' ", "it's"},
        {R"( label: "C:\\" )", "C:\\"},
        {R"( label: "caf\u00e9 \"}\"" )", "café \"}\""},
        {"\n  label: |-\n    one\n    two\n", "one\ntwo"},
        {"\n  label: >-\n    one\n    two\n  shape: rect\n", "one two"},
        {"\n  # why\n  label: it's, well # so\n", "it's, well"},
        {" label: say #quot;hi#quot; ", "say \"hi\""},
        {"\n  label: \"one\n  two\"\n", "one\ntwo"},
        {" shape: rect,\n  label: \"x\" ", "x"},
        {"shape:rect, label:x", "x"},
        {" other: &name x, label: *name ", "x"}};
    for (const auto& [yaml, label] : cases)
        EXPECT_EQ(chartOf(QByteArray("a@{") + yaml + "} --> b").shapes.at(0).label, label) << yaml;
    EXPECT_EQ(firstPage("---\nconfig:\n  title: no\ntitle: >- # why\n  one\n  two\n---\ngraph").title,
              "one two");
    EXPECT_TRUE(mentions(refusalOf("graph\na@{\n  label: x\n  shape: [\n}"), "invalid YAML"));
    EXPECT_TRUE(
        mentions(readDiagram("---\n\ntitle: a: b\n---\ngraph").warnings.value(0), "line 3: invalid YAML"));
}

TEST(MermaidImport, NeitherExpandsAliasesNorFollowsDeepYaml) {
    QByteArray laughs = "---\nk0: &k0 [a, a]\n";
    for (int level = 1; level < 60; ++level)
        laughs += QString("k%1: &k%1 [*k%2, *k%2]\n").arg(level).arg(level - 1).toUtf8();
    EXPECT_EQ(firstPage(laughs + "title: x\n---\ngraph").title, "x");
    EXPECT_TRUE(mentions(refusalOf("graph\na@{ x: " + QByteArray(5'000, '[') + QByteArray(5'000, ']') + " }"),
                         "nesting is over the limit"));
}

TEST(MermaidImport, ReadsLinksTooltipsAndDescriptions) {
    const Page page = chartOf(
        "accDescr {\n  One\n  two\n}\na & b & c & d\nclick a \"https://a.example\" \"A; tip\" _blank\n"
        "click b href \"https://b.example\"\nclick c call f(\"x\") \"C\"\nclick d,z f \"D\"");
    EXPECT_EQ(page.description, "One\ntwo");
    ASSERT_EQ(page.shapes.size(), 4);
    EXPECT_EQ(*page.shapes[0].extras, (Extras{"https://a.example", "A; tip"}));
    EXPECT_EQ(*page.shapes[1].extras, Extras{"https://b.example"});
    EXPECT_EQ(*page.shapes[2].extras, Extras{.tooltip = "C"});
    EXPECT_EQ(*page.shapes[3].extras, Extras{.tooltip = "D"});
}

TEST(MermaidImport, FindsTheBlocksThatCommonMarkShows) {
    const Loaded loaded = readDiagram("{% raw %}\n- ```mermaid\n  graph\n  listed\n  ```\n\n"
                                      "<!--\n```mermaid\ngraph\nhidden\n```\n-->\n\n"
                                      "Text\n\n    ```mermaid\n    graph\n    indented\n    ```\n\n"
                                      "````md\n```mermaid\ngraph\nexample\n```\n````\n"
                                      "> ```mermaid\n> graph\n> quoted\n> ```\n\n"
                                      "::: note\n::: mermaid\ngraph\ncolons\n:::\n:::\n");
    QStringList found;
    for (const Page& page : loaded.diagram.pages)
        found.append(nestingOf(page));
    EXPECT_EQ(found, (QStringList{"listed", "quoted", "colons"}));
    EXPECT_TRUE(
        mentions(refusalOf("# Plan\n\n    ```mermaid\n    graph\n    ```"), "indented by four spaces"));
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
    EXPECT_EQ(withId(page.shapes, "b").style->titleBand, TitleBand::Left);
    EXPECT_EQ(withId(page.shapes, "b").role, ContainerRole::Lane);
    EXPECT_EQ(withId(page.shapes, "in").role, std::nullopt);
}

TEST(MermaidImport, TakesNoOtherSubgraphForALane) {
    EXPECT_EQ(withId(chartOf("subgraph a\nsubgraph b\nx\nend\nend").shapes, "b").role, std::nullopt);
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
    const Loaded loaded = readDiagram(bytes("mermaid/guide.md"));
    ASSERT_EQ(loaded.diagram.pages.size(), 2);
    EXPECT_EQ(linksOf(loaded.diagram.pages[0]), "order>pay");
    EXPECT_EQ(linksOf(loaded.diagram.pages[1]), "parcel>van van>door");
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "line 15"));
}

TEST(MermaidImport, AChartThatQuotesAFencedBlockIsNotMarkdown) {
    const Page page = chartOf("a --> b\naccDescr {\n```mermaid\nflowchart LR\nx --> y\n```\n}");
    EXPECT_EQ(linksOf(page), "a>b");
}

TEST(MermaidExport, GivesTheStructureBack) {
    Page page = firstPage(bytes("mermaid/release.mmd"));
    EXPECT_EQ(PageText(page).text(), QString(bytes("mermaid/release.mmd")));
    page.mermaid.clear();
    const Page again = firstPage(writeMermaid(page));
    EXPECT_EQ(again.name, page.name);
    EXPECT_EQ(again.shapes, page.shapes);
    ASSERT_EQ(linksOf(again), linksOf(page));
    for (qsizetype i = 0; i < page.connectors.size(); ++i)
        EXPECT_EQ(resolvedStyle(again.connectors[i]), resolvedStyle(page.connectors[i])) << i;
    fuzz::PlainWriting twice({again, again});
    EXPECT_EQ(readDiagram(exportMarkdown(twice)).diagram.pages, (QList{again, again}));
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
    EXPECT_EQ(nestingOf(again), "end_ node1 1end_");
    EXPECT_EQ(linksOf(again), "end_>node1:" + awkward);
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        EXPECT_EQ(again.shapes[i].label, page.shapes[i].label);
}

TEST(MermaidExport, EscapesWhatMermaidTakesForMarkdown) {
    const std::initializer_list<std::pair<QString, const char*>> cases{
        {"1. Start", "1#46; Start"},   {"a@b.com", "a#64;b.com"}, {"- item", "#45; item"},
        {"www.a.org", "www#46;a.org"}, {"[a](b)", "[a#93;(b)"},   {"v1. - 2 > 1", "v1. - 2 > 1"}};
    for (const auto& [label, written] : cases)
        EXPECT_TRUE(mentions(writeMermaid({.shapes = {{.id = "a", .label = label}}}),
                             QString("a[\"%1\"]").arg(written)))
            << written;
    EXPECT_TRUE(mentions(writeMermaid({.shapes = {{.id = "toString", .label = "x"}}}), "toString_["));
}

TEST(MermaidExport, GivesSpacesStylesAndEveryShapeOfItsOwnBack) {
    Page page;
    for (const QString label :
         {"Title\n\nBody\n", "\u3000山田\u3000太郎", "10\u00a0kg", "  in  dent ", "a\tb"})
        page.shapes.append({.id = 's' + QString::number(page.shapes.size()), .label = label});
    Paragraph line{.marker = ListMarker::Bullet};
    line.append("10");
    line.append("3", {.colour = Colour{0xff0000}, .size = 9, .script = Script::Super});
    page.shapes.append({.id = "styled",
                        .label = "103",
                        .styled = {{line}},
                        .extras = Extras{"https://a.example", "\"Tip\""}});
    for (const Kind kind : allKinds())
        if (!typeOf(kind).mermaid.empty())
            page.shapes.append({.id = 'k' + QString::number(page.shapes.size()), .kind = kind, .label = "x"});
    const Page again = withoutDefaultLook(PageText(page).said());
    ASSERT_EQ(again.shapes.size(), page.shapes.size());
    for (qsizetype i = 0; i < page.shapes.size(); ++i) {
        page.shapes[i].box = again.shapes[i].box;
        EXPECT_EQ(again.shapes[i].label, page.shapes[i].label);
        EXPECT_TRUE(again.shapes[i] == page.shapes[i]) << page.shapes[i].id.toStdString();
    }
}

TEST(MermaidExport, WritesLanesAsSubgraphsAndShowsThemAsASwimlaneChart) {
    const Style row{.titleBand = TitleBand::Left};
    const Page page{
        .shapes = {{.id = "pool", .kind = Kind::Container, .box = {0, 0, 430, 200}, .label = "Shop"},
                   {.id = "low",
                    .kind = Kind::Container,
                    .box = {30, 100, 400, 100},
                    .parent = "pool",
                    .role = ContainerRole::Lane,
                    .style = row},
                   {.id = "top",
                    .kind = Kind::Container,
                    .box = {30, 0, 400, 100},
                    .parent = "pool",
                    .role = ContainerRole::Lane,
                    .style = row},
                   {.id = "a", .parent = "low"}}};
    const QByteArray text = writeMermaid(page);
    EXPECT_TRUE(text.startsWith("---\ntitle: \"Shop\"\n---\nflowchart LR\n")) << text.constData();
    EXPECT_TRUE(mentions(PageText(page).text(), "swimlane-beta LR"));
    EXPECT_EQ(nestingOf(firstPage(text)), "top low a<low");
}

TEST(MermaidExport, WarnsPastWhatMermaidDrawsByDefault) {
    Page page{.connectors = QList<Connector>(500, {.from = {.shape = "a"}, .to = {.shape = "a"}})};
    EXPECT_EQ(mermaidWarnings(page, QByteArray(50'000, 'a')), QStringList());
    page.connectors.append(page.connectors[0]);
    const QStringList warnings = mermaidWarnings(page, QByteArray(50'001, 'a'));
    EXPECT_TRUE(mentions(warnings.value(0), "501 links"));
    EXPECT_TRUE(mentions(warnings.value(1), "50001 characters"));
}

} // namespace
} // namespace elbowroom
