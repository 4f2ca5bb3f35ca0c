#include "formats/page_words.h"
#include "io/formats/mermaid/page_text.h"
#include "io/formats/mermaid/wording.h"
#include "model/default_look.h"
#include "model/matching.h"

#include <random>

namespace elbowroom {
namespace {

using namespace fixtures;

void erase(Page& page, const QString& id) {
    const std::optional<QString> parent = editableShape(page, id).parent;
    page.shapes.removeIf([&](const Shape& shape) { return shape.id == id; });
    page.connectors.removeIf(
        [&](const Connector& link) { return link.from.shape == id || link.to.shape == id; });
    for (Shape& shape : page.shapes)
        shape.parent = shape.parent == id ? parent : shape.parent;
}

Connector linkBetween(const QString& from, const QString& to) {
    return {.id = from + to, .from = {.shape = from}, .to = {.shape = to}};
}

/// The statements of a chart after `draw` has changed its page.
QString redrawn(const QByteArray& statements, const std::function<void(Page&)>& draw) {
    Page page = firstPage("graph TD\n" + statements);
    draw(page);
    return PageText(page).text().section(u'\n', 1);
}

TEST(MermaidText, ChangesALabelOrAKindWhereItIsWritten) {
    const QByteArray text = "  %% why\n  a[One]:::c-->|yes|b -- maybe --> c\n  a-->c\n";
    EXPECT_EQ(redrawn(text, [](Page& page) { page.shapes[0].label = "First"; }),
              "  %% why\n  a[First]:::c-->|yes|b -- maybe --> c\n  a-->c\n");
    EXPECT_EQ(redrawn(text,
                      [](Page& page) {
                          page.shapes[0].kind = Kind::Decision;
                          page.shapes[1].label = "f(x)";
                          page.connectors[1].labels[0].text = "later";
                      }),
              "  %% why\n  a{One}:::c-->|yes|b[\"f(x)\"] -- later --> c\n  a-->c\n");
    EXPECT_EQ(redrawn("a e1@---> b", [](Page& page) { page.connectors[0].style.edit().dash = Dash::Dashed; }),
              "a e1@-..-> b");
}

TEST(MermaidText, BreaksAChainOnlyWhereSomethingWent) {
    EXPECT_EQ(redrawn("a --> b --> c[C] --> d --> e\nstyle c fill:red\nclass b,c x\n",
                      [](Page& page) { erase(page, "c"); }),
              "a --> b\nd --> e\nclass b x\n");
    EXPECT_EQ(redrawn("a & b --> c & d", [](Page& page) { erase(page, "b"); }), "a --> c & d");
    EXPECT_EQ(redrawn("a --> b & c[C]", [](Page& page) { page.connectors.removeFirst(); }),
              "a --> c\nb\nc[C]");
    EXPECT_EQ(redrawn("a e1@--> b\nb --> a\ne1@{ animate: true }\nlinkStyle 0,1 stroke:red\n",
                      [](Page& page) { page.connectors.removeFirst(); }),
              "b --> a\nlinkStyle 0 stroke:red\n");
}

TEST(MermaidText, AddsAfterTheLastLinkAndWithinItsSubgraph) {
    EXPECT_EQ(
        redrawn("  subgraph s\n    a\n  end\n  a --> b %% why\n  style a fill:red\n",
                [](Page& page) {
                    page.shapes.append({.id = "n", .label = "New", .parent = "s"});
                    page.connectors.append(linkBetween("b", "n"));
                }),
        "  subgraph s\n    a\n    n[\"New\"]\n  end\n  a --> b %% why\n  b --> n\n  style a fill:red\n");
}

TEST(MermaidText, FollowsAnIdAStyleAndATitle) {
    EXPECT_EQ(redrawn("a[One] --> b\nstyle a fill:red\n",
                      [](Page& page) {
                          renameShapes(page, {{"a", "first"}});
                      }),
              "first[One] --> b\nstyle first fill:red\n");
    EXPECT_EQ(redrawn("a --> b\nstyle a fill:pink,rx:5\nstyle b stroke:red\n",
                      [](Page& page) {
                          page.shapes[0].style.edit().fill = Colour{0xffcc00};
                          page.shapes[1].style = {};
                      }),
              "a --> b\nstyle a fill:#ffcc00,rx:5\n");
    Page page = firstPage("---\n# why\ntitle: >\n  Old\nconfig: {}\n---\ngraph\na");
    page.title = "New";
    page.flow = Flow::Right;
    EXPECT_EQ(PageText(page).text(), "---\n# why\ntitle: \"New\"\nconfig: {}\n---\ngraph LR\na");
}

TEST(MermaidText, KeepsNoDeletedWordsAndNoStylesFromTheDrawing) {
    Page page = firstPage("graph\na[Secret] --> b[Secret]");
    erase(page, "b");
    page.shapes[0].label = "Plain";
    page.shapes[0].style.edit().fill = Colour{0xffcc00};
    EXPECT_EQ(mermaidToKeep(page), "graph\na[Plain]");
}

TEST(MermaidText, PointsAtItemsByThePagesOwnIds) {
    const Page page{.shapes = {{.id = "a b", .label = "x"}, {.id = "end", .label = "y"}},
                    .connectors = {linkBetween("a b", "end")}};
    const PageText text(page);
    QStringList places;
    for (const TextPlace& place : text.placesOn(page))
        places.append(place.span.in(text.text()) + u'=' + place.id);
    EXPECT_EQ(places.join(u'|'), R"(a_b["x"]=a b|end_["y"]=end|a_b=a b|-->=a bend|end_=end)");
}

void drawAtRandom(Page& page, std::mt19937& random) {
    const auto any = [&](auto& list) -> auto& { return list[random() % list.size()]; };
    const QString fresh = 'n' + QString::number(random() % 100'000);
    const Shape other = any(page.shapes);
    const std::optional<QString> holder = other.kind == Kind::Container ? other.id : other.parent;
    const auto holds = [&](const QString& id) {
        std::optional<QString> outer = holder;
        while (outer && outer != id)
            outer = editableShape(page, *outer).parent;
        return outer.has_value();
    };
    Shape& shape = any(page.shapes);
    switch (random() % 12) {
    case 0: shape.label = random() % 2 ? awkward : fresh, shape.styled = {}; break;
    case 1: shape.kind = shape.kind == Kind::Container ? shape.kind : static_cast<Kind>(random() % 12); break;
    case 2: shape.style = random() % 2 ? Style() : Style{.fill = Colour{0x112233}, .bold = true}; break;
    case 3: shape.parent = holds(shape.id) ? std::nullopt : holder; break;
    case 4: shape.extras = Extras{.tooltip = fresh}; break;
    case 5: renameShapes(page, {{shape.id, fresh}}); break;
    case 6: erase(page, QString(shape.id)); break;
    case 7: page.connectors.append(linkBetween(shape.id, other.id)); break;
    case 8:
        page.shapes.append(
            {.id = fresh, .kind = random() % 2 ? Kind::Container : Kind::Data, .parent = holder});
        break;
    case 9: page.connectors.removeIf([&](const Connector& link) { return link.to.shape == other.id; }); break;
    default:
        if (!page.connectors.isEmpty()) {
            Connector& link = any(page.connectors);
            link.labels = {{.text = fresh}};
            link.style =
                random() % 2 ? Style{.stroke = Colour{0xff}} : Style{.strokeWidth = 5, .dash = Dash::Dashed};
        }
    }
}

/// All that Mermaid can say of a page, in no order.
QStringList factsOf(const Page& page) {
    QStringList facts;
    for (const Shape& shape : withoutDefaultLook(page).shapes)
        facts.append(shape.id + mermaid::formWords(shape) + shape.parent.value_or(QString()) +
                     mermaid::drawnDeclarationsOf(shape).join(u',') + mermaid::clickStatement(shape));
    for (const Connector& link : page.connectors)
        facts.append(*link.from.shape + mermaid::linkWords(link) + *link.to.shape +
                     mermaid::drawnDeclarationsOf(link).join(u','));
    facts.sort();
    return facts;
}

TEST(MermaidText, SaysWhatWasDrawnAndKeepsCommentsWhateverTheEdits) {
    for (unsigned seed = 0; seed < 80; ++seed) {
        std::mt19937 random(seed);
        Page page = firstPage(bytes("mermaid/release.mmd"));
        for (unsigned edits = 0; edits <= seed % 8; ++edits)
            drawAtRandom(page, random);
        const PageText text(page);
        SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + text.text().toStdString());
        ASSERT_TRUE(text.text().contains("%% Both shape syntaxes"));
        ASSERT_EQ(text.warnings(), QStringList());
        ASSERT_EQ(factsOf(text.said()), factsOf(page));
        page.mermaid = text.text();
        ASSERT_EQ(PageText(page).text(), text.text());
    }
}

TEST(MermaidText, SaysWhatWasDrawnHoweverOddlyItWasWritten) {
    const QByteArrayList pieces{"a",
                                "b",
                                "c[C]",
                                "s",
                                " --> ",
                                " & ",
                                "-- x -->",
                                " ~~~ ",
                                " e@--> ",
                                ";",
                                "\n",
                                "\n",
                                "\nsubgraph s\n",
                                "\nsubgraph Two words;",
                                "\nend\n",
                                ";end;",
                                ":::k",
                                "@{ shape: doc }",
                                "\nstyle d fill:red\n",
                                "\nclassDef k color:blue\n",
                                "\nlinkStyle default stroke:red\n",
                                "\nclick a,b f \"t\"\n",
                                "\ndirection LR\n"};
    int readable = 0;
    for (unsigned seed = 0; seed < 2'000; ++seed) {
        std::mt19937 random(seed);
        QByteArray text = "graph TD;z;y\n";
        for (unsigned count = 0; count < 3 + seed % 9; ++count)
            text += pieces[static_cast<qsizetype>(random() % pieces.size())];
        if (!refusalOf(text).isEmpty())
            continue;
        ++readable;
        Page page = firstPage(text);
        ASSERT_EQ(PageText(page).text(), QString(text));
        drawAtRandom(page, random);
        drawAtRandom(page, random);
        const PageText revised(page);
        applyDefaultLookToLines(page); // A container may have turned dark.
        ASSERT_EQ(factsOf(revised.said()), factsOf(page)) << text.constData() << "\n"
                                                          << revised.text().toStdString();
        // Only ids that Mermaid itself refuses make it start afresh.
        const bool refused = firstPage(text).shapes.removeIf([](const Shape& shape) {
            return shape.id.contains(u'&') || shape.id.startsWith("end");
        }) > 0;
        ASSERT_TRUE(refused || revised.text().startsWith("graph")) << text.constData();
    }
    EXPECT_GT(readable, 100);
}

} // namespace
} // namespace elbowroom
