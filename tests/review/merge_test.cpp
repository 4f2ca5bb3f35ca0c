#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/mermaid/text_merge.h"
#include "review/charts.h"
#include "review/diff.h"
#include "review/merge.h"

#include <random>

namespace elbowroom {
namespace {

using namespace charts;

struct MergedPage : Page {
    QStringList conflicts; ///< Their ids.
};

/// Each side edits the chart as `shared` left it.
MergedPage mergeOf(const Edit& ours, const Edit& theirs, const Edit& shared = {}) {
    Diagram mine = chart(shared);
    Diagram other = chart(shared);
    ours(mine.pages.first());
    theirs(other.pages.first());
    const Merged merged = merge(chart(shared), mine, other);
    return {merged.diagram.pages.first(), idsOf(merged.conflicts)};
}

void addFrames(Page& page) {
    page.shapes << pages::box("outer", {500, 0, 400, 300}, Kind::Container)
                << pages::box("inner", {1000, 0, 400, 300}, Kind::Container);
}

void addMember(Page& page) {
    page.shapes << step("member", 520, 40);
    page.shapes.last().parent = "outer";
}

TEST(Merge, TakesDifferentKeysOfOneItemFromBothSides) {
    MergedPage merged = mergeOf(
        [](Page& page) {
            at(page.shapes, "left").style.edit().bold = true;
            at(page.connectors, "c2").labels[0].text = "ja";
        },
        [](Page& page) {
            at(page.shapes, "left").style.edit().italic = true;
            at(page.shapes, "left").unknown = {{"ticket", "12345678901234567890.0"}};
            at(page.connectors, "c2").labels[0].along = 0.25;
        });
    EXPECT_EQ(merged.conflicts, QStringList());
    EXPECT_EQ(at(merged.shapes, "left").style, (Style{.bold = true, .italic = true}));
    EXPECT_EQ(at(merged.shapes, "left").unknown, (UnknownKeys{{"ticket", "12345678901234567890.0"}}));
    EXPECT_EQ(at(merged.connectors, "c2").labels, (QList<Label>{{.text = "ja", .along = 0.25}}));
}

TEST(Merge, OursWinsAConflictAndAnEndIsOneValue) {
    MergedPage merged = mergeOf([](Page& page) { at(page.connectors, "c5").to.shape = "left"; },
                                [](Page& page) { at(page.connectors, "c5").to.side = Side::Right; });
    EXPECT_EQ(merged.conflicts, QStringList{"c5"});
    EXPECT_EQ(at(merged.connectors, "c5").to, End{.shape = "left"});
}

TEST(Merge, AnEditOrAReferenceWinsOverARemovalOnEitherSide) {
    const Edit removal = [](Page& page) { removeShape(page, "right"); };
    for (const Edit& use : {Edit([](Page& page) { at(page.shapes, "right").label = "Kept"; }),
                            Edit([](Page& page) { page.connectors << pages::link("c6", "left", "right"); }),
                            Edit([](Page& page) { at(page.shapes, "end").parent = "right"; })}) {
        for (const MergedPage& merged : {mergeOf(removal, use), mergeOf(use, removal)}) {
            EXPECT_EQ(merged.conflicts, QStringList{"right"});
            EXPECT_TRUE(idsOf(merged.shapes).contains("right"));
            EXPECT_TRUE(idsOf(merged.connectors).contains("c3")) << "the shape is not left unconnected";
        }
    }
}

TEST(Merge, NewItemsWithOneIdAreBothKeptUnlessTheyAreEqual) {
    const auto adding = [](const QString& title) {
        return [title](Page& page) {
            page.shapes << pages::box("outer", {500, 0, 400, 300}, Kind::Container, title);
            addMember(page);
            page.shapes.last().label = title;
            page.connectors << pages::link("c6", "left", "member");
        };
    };
    EXPECT_EQ(mergeOf(adding("A"), adding("A")).shapes, chart(adding("A")).pages.first().shapes);
    MergedPage merged = mergeOf(adding("A"), adding("B"));
    EXPECT_EQ(merged.conflicts, QStringList());
    EXPECT_EQ(at(merged.connectors, "c6").to.shape, "member");
    EXPECT_EQ(at(merged.connectors, "c6-2").to.shape, "member-2");
    EXPECT_EQ(at(merged.shapes, "member-2").parent, "outer-2");
    EXPECT_EQ(at(merged.shapes, "outer-2").label, "B");
    MergedPage mirrored = mergeOf(adding("B"), adding("A"));
    EXPECT_EQ(at(mirrored.shapes, "outer-2").label, "B");
    EXPECT_EQ(at(mirrored.connectors, "c6-2").to.shape, "member-2");
}

TEST(Merge, InARebaseAnEditFollowsTheItemThatAnEarlierMergeRenamed) {
    const auto adding = [](const QString& label, const QString& from) {
        return chart([&](Page& page) {
            page.shapes << pages::box("s6", {600, 0, 120, 60}, Kind::Process, label);
            page.connectors << pages::link("c6", from, "s6");
        });
    };
    const Diagram first = adding("Topic", "right");
    Diagram second = first;
    at(second.pages[0].shapes, "s6").label = "Topic, edited";
    at(second.pages[0].connectors, "c6").labels = {{.text = "mine"}};
    const Merged merged = merge(first, merge(chart(), adding("Main", "left"), first).diagram, second);
    Page page = merged.diagram.pages.first();
    EXPECT_TRUE(merged.conflicts.isEmpty());
    EXPECT_EQ(at(page.shapes, "s6").label, "Main");
    EXPECT_EQ(at(page.shapes, "s6-2").label, "Topic, edited");
    EXPECT_EQ(at(page.connectors, "c6"), pages::link("c6", "left", "s6"));
    EXPECT_EQ(at(page.connectors, "c6-2"), pages::link("c6-2", "right", "s6-2", "mine"));
}

TEST(Merge, APositionIsOneValueButDataIsMergedByKey) {
    const auto editing = [](QPointF shift, const QString& key) {
        return [shift, key](Page& page) {
            at(page.shapes, "left").box.translate(shift);
            at(page.shapes, "end").extras.edit().data.insert(key, "1");
        };
    };
    MergedPage merged = mergeOf(editing({50, 0}, "x"), editing({0, 50}, "y"));
    EXPECT_EQ(merged.conflicts, QStringList{"left"});
    EXPECT_EQ(at(merged.shapes, "left").box.topLeft(), QPointF(50, 260));
    EXPECT_EQ(at(merged.shapes, "end").extras->data, (ItemData{{"x", "1"}, {"y", "1"}}));
}

TEST(Merge, MergesATablesRowsAndKeepsAConnectorThatAnotherEndsOn) {
    const Edit table = [](Page& page) { at(page.shapes, "left").rows = {{"a", {"one"}}, {"b", {"two"}}}; };
    MergedPage merged = mergeOf(
        [](Page& page) {
            at(page.shapes, "left").rows[0].cells = {"uno"};
            page.connectors.removeLast();
        },
        [](Page& page) {
            at(page.shapes, "left").rows.append(TableRow{"c", {"three"}});
            page.connectors.append({.id = "c6", .from = {.shape = "start"}, .to = {.connector = "c5"}});
        },
        table);
    EXPECT_EQ(merged.conflicts, QStringList{"c5"});
    EXPECT_EQ(at(merged.connectors, "c6").to.connector, "c5");
    EXPECT_EQ(at(merged.shapes, "left").rows,
              (QList<TableRow>{{"a", {"uno"}}, {"b", {"two"}}, {"c", {"three"}}}));
}

TEST(Merge, AChoiceTakesTheOtherSideOfEachKindOfConflict) {
    const Diagram ours = chart([](Page& page) {
        addFrames(page);
        at(page.shapes, "left").label = "Ours";
        at(page.shapes, "inner").parent = "outer";
        page.connectors << pages::link("c6", "left", "right");
    });
    const Diagram theirs = chart([](Page& page) {
        addFrames(page);
        at(page.shapes, "left").label = "Theirs";
        at(page.shapes, "outer").parent = "inner";
        removeShape(page, "right");
    });
    Resolutions choices;
    for (const Conflict& conflict : merge(chart(addFrames), ours, theirs).conflicts)
        choices.insert(conflict.key, Party::Theirs);
    EXPECT_EQ(choices.size(), 3);
    Page page = merge(chart(addFrames), ours, theirs, choices).diagram.pages.first();
    EXPECT_EQ(at(page.shapes, "left").label, "Theirs");
    EXPECT_EQ(at(page.shapes, "outer").parent, "inner");
    EXPECT_EQ(at(page.shapes, "inner").parent, std::nullopt);
    EXPECT_EQ(page.connectors, theirs.pages[0].connectors);
}

TEST(Merge, WithNoAncestorWhatBothHaveIsThereOnce) {
    const Merged merged =
        merge({}, chart(addFrames), chart([](Page& page) { page.shapes << step("more", 0, 600); }));
    EXPECT_TRUE(merged.conflicts.isEmpty());
    ASSERT_EQ(merged.diagram.pages.size(), 1);
    EXPECT_EQ(merged.diagram.pages[0].shapes.size(), 8);
    EXPECT_EQ(merged.diagram.pages[0].connectors, chart().pages[0].connectors);
}

Diagram drawioCell(const QByteArray& style, int x = 0) {
    return readDiagram(R"(<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>
                          <mxCell id="a" vertex="1" parent="1" style=")" +
                       style + R"("><mxGeometry x=")" + QByteArray::number(x) +
                       R"(" width="80" height="40" as="geometry"/></mxCell></root></mxGraphModel>)")
        .diagram;
}

TEST(Merge, StyleKeysOfDrawioThatAreNotModelledMergeAndAreListed) {
    const Diagram base = drawioCell("p=1;q=1;fillColor=#111111;");
    const Diagram ours = drawioCell("p=2;q=1;fillColor=#222222;", 40);
    const Merged merged = merge(base, ours, drawioCell("p=3;q=3;fillColor=#333333;"));
    ASSERT_EQ(merged.conflicts.size(), 2);
    EXPECT_EQ(merged.conflicts[0].topic, "style.fill");
    EXPECT_EQ(merged.conflicts[1].topic, "drawio.style.p");
    EXPECT_EQ(diffText(compare(ours, merged.diagram)).section(u'\n', 1),
              "~ shape \"a\": drawio.style.q \"1\" → \"3\"\n");
}

TEST(ChartTextMerge, WithNoAncestorHasTheCommonLinesOnce) {
    EXPECT_EQ(mermaid::mergedText({}, "graph\na --> b\nb --> c\n", "graph\n%% why\na --> b\nb --> d\n"),
              "graph\n%% why\na --> b\nb --> c\nb --> d\n");
}

TEST(ChartTextMerge, KeepsBothSidesLinesAndComments) {
    const QString base = "graph\na --> b\nb --> c\n";
    EXPECT_EQ(mermaid::mergedText(base, "graph\na[A] --> b\nb --> c\nc --> d\n",
                                  "graph\n%% why\na --> b\nb --> c[C]\n"),
              "graph\n%% why\na[A] --> b\nb --> c[C]\nc --> d\n");
    EXPECT_EQ(
        mermaid::mergedText(base, "graph\na[A] --> b\nb --> c\n", "graph\n%% why\na[B] --> b\nb --> c\n"),
        "graph\n%% why\na[A] --> b\nb --> c\n");
}

TEST(Merge, OurNestingWinsOverACycle) {
    MergedPage merged = mergeOf([](Page& page) { at(page.shapes, "inner").parent = "outer"; },
                                [](Page& page) { at(page.shapes, "outer").parent = "inner"; }, addFrames);
    EXPECT_EQ(merged.conflicts, QStringList{"outer"});
    EXPECT_EQ(at(merged.shapes, "inner").parent, "outer");
    EXPECT_EQ(at(merged.shapes, "outer").parent, std::nullopt);
}

TEST(Merge, ANewMemberFollowsItsContainerAndStaysInFrontOfIt) {
    const Edit moveAndRaise = [](Page& page) {
        at(page.shapes, "outer").box.translate(0, 500);
        page.shapes.move(5, 6);
    };
    for (MergedPage merged :
         {mergeOf(moveAndRaise, addMember, addFrames), mergeOf(addMember, moveAndRaise, addFrames)}) {
        EXPECT_EQ(at(merged.shapes, "member").box.topLeft(), QPointF(520, 540));
        EXPECT_GT(idsOf(merged.shapes).indexOf("member"), idsOf(merged.shapes).indexOf("outer"));
    }
}

TEST(Merge, KeepsBothSidesRestacking) {
    EXPECT_EQ(
        idsOf(mergeOf([](Page& page) { page.shapes.move(0, 4); }, [](Page& page) { page.shapes.move(3, 0); })
                  .shapes),
        (QStringList{"right", "ask", "left", "end", "start"}));
}

TEST(Merge, EditsReachAPageThatTheOtherSideRenamed) {
    Diagram ours = chart([](Page& page) { page.name = "Renamed"; });
    ours.pages.prepend({.name = "Cover"});
    const Diagram theirs = chart([](Page& page) { removeShape(page, "end"); });
    const Merged merged = merge(chart(), ours, theirs);
    EXPECT_TRUE(merged.conflicts.isEmpty());
    ASSERT_EQ(merged.diagram.pages.size(), 2);
    EXPECT_EQ(merged.diagram.pages[1].name, "Renamed");
    EXPECT_EQ(merged.diagram.pages[1].shapes, theirs.pages[0].shapes);
}

/// Makes the edits that people make, with few enough ids and values that two of them often collide.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : random_(seed) {}

    Diagram edited(Diagram diagram) {
        for (int edits = below(8); edits >= 0; --edits) {
            if (below(8) == 0)
                editPages(diagram.pages);
            Page& page = any(diagram.pages);
            if (page.shapes.isEmpty() || below(4) == 0)
                addShape(page);
            else if (below(2) == 0)
                editShape(page, any(page.shapes));
            else
                editConnectors(page);
        }
        return diagram;
    }

private:
    int below(qsizetype limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    QString word(const char* prefix) { return prefix + QString::number(below(8)); }

    template <class Item>
    Item& any(QList<Item>& items) {
        return items[below(items.size())];
    }

    template <class Item>
    void shuffleOne(QList<Item>& items) {
        const int from = below(items.size());
        items.move(from, below(items.size()));
    }

    void editPages(QList<Page>& all) {
        switch (below(5)) {
        case 0: all.append({.name = word("Page ")}); break;
        case 1: all.append(Page(any(all))); break;
        case 2: any(all).name = word("Page "); break;
        case 3: shuffleOne(all); break;
        default: all.remove(below(all.size()), all.size() > 1 ? 1 : 0);
        }
    }

    void addShape(Page& page) {
        Shape shape = step(word("s"), 100 * below(3), 600);
        if (!page.shapes.isEmpty() && below(2) == 0)
            shape.parent = any(page.shapes).id;
        if (!idsOf(page.shapes).contains(shape.id))
            page.shapes.append(shape);
    }

    void editShape(Page& page, Shape& shape) {
        switch (below(7)) {
        case 0: shape.box.translate(10 * below(3), 10); break;
        case 1: shape.label = word("Label "); break;
        case 2: shape.style.edit().fontSize = 10 + below(3); break;
        case 3: shape.unknown = {{word("key"), "{\"n\": " + QByteArray::number(below(3)) + '}'}}; break;
        case 4: shuffleOne(page.shapes); break;
        case 5: removeShape(page, QString(shape.id)); break;
        default: nest(page, shape, any(page.shapes).id);
        }
    }

    static void nest(Page& page, Shape& shape, const QString& parent) {
        for (std::optional above = parent; above; above = at(page.shapes, *above).parent)
            if (above == shape.id)
                return;
        shape.parent = parent;
    }

    void editConnectors(Page& page) {
        const QString id = word("c");
        const QString target = any(page.shapes).id;
        if (!idsOf(page.connectors).contains(id)) {
            page.connectors.append(pages::link(id, any(page.shapes).id, target));
            return;
        }
        switch (Connector& connector = at(page.connectors, id); below(4)) {
        case 0: connector.to.shape = target; break;
        case 1: connector.labels.append(Label{.text = word("")}); break;
        case 2: connector.via.append(Via{.x = 10 * below(3)}); break;
        default: page.connectors.removeOne(Connector(connector));
        }
    }

    std::mt19937 random_;
};

TEST(MergeProperties, AnUnchangedSideGivesTheOtherAndSoDoTwoEqualSides) {
    for (unsigned seed = 0; seed < 80; ++seed) {
        RandomEditor editor(seed);
        const Diagram base = editor.edited(chart());
        const Diagram changed = editor.edited(base);
        for (const Merged& merged :
             {merge(base, base, changed), merge(base, changed, base), merge(base, changed, changed)}) {
            ASSERT_EQ(QString(writeElbow(merged.diagram)), QString(writeElbow(changed))) << "seed " << seed;
            ASSERT_TRUE(merged.conflicts.isEmpty()) << "seed " << seed;
        }
        ASSERT_EQ(compare(base, changed).isEmpty(), base == changed) << "seed " << seed;
    }
}

TEST(MergeProperties, AnyMergeIsSoundWithoutRepair) {
    qsizetype conflicts = 0;
    for (unsigned seed = 0; seed < 250; ++seed) {
        RandomEditor editor(seed);
        const Diagram base = editor.edited(chart());
        const Diagram ours = editor.edited(base);
        const Merged merged = merge(base, ours, editor.edited(base));
        const Loaded reopened = readDiagram(writeElbow(merged.diagram));
        ASSERT_EQ(reopened.warnings, QStringList()) << "seed " << seed;
        ASSERT_EQ(reopened.diagram, merged.diagram) << "seed " << seed;
        for (const Conflict& conflict : merged.conflicts)
            ASSERT_TRUE(conflict.subject != DiagramPart::Diagram || conflict.what.contains("no page"))
                << "seed " << seed;
        conflicts += merged.conflicts.size();
    }
    EXPECT_GT(conflicts, 25);
}

} // namespace
} // namespace elbowroom
