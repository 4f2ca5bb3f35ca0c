// Every row of the style table, through everything that carries a style from one place to another.

#include "editor/editing.h"
#include "editor/edits/appearance.h"
#include "editor/edits/fragment.h"
#include "editor/edits/house_style.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/open.h"
#include "io/sync/sync.h"
#include "support/pages.h"
#include "support/style_samples.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

/// The keys whose settings differ.
std::string keysThatDiffer(const Style& first, const Style& second) {
    std::string keys;
    forEachStyleProperty([&](auto property) {
        if (first.*property.setting != second.*property.setting)
            keys.append(property.key).append(" ");
    });
    return keys;
}

struct StyleSurvival : Editing {
    StyleSurvival() {
        Shape styled = pages::box("a", {0, 0, 400, 200}, Kind::Container, "A");
        styled.style = shapeStyle;
        Connector line = pages::link("ab", "a", "b");
        line.style = lineStyle;
        start({styled, pages::box("b", {600, 0, 400, 200}, Kind::Container, "B")},
              {line, pages::link("ba", "b", "a")});
    }

    void expectStylesOn(const Page& page) const {
        EXPECT_EQ(keysThatDiffer(*page.shapes.at(0).style, shapeStyle), "");
        EXPECT_EQ(keysThatDiffer(*page.connectors.at(0).style, lineStyle), "");
    }

    void copyAndPasteStyle(const Selection& from, const Selection& to) {
        document.select(from);
        const CopiedStyle copied = copyStyle(document).value();
        document.select(to);
        edit([&] { pasteStyle(document, copied); });
    }

    const Style shapeStyle = sampleStyle(OnShapes | OnContainers);
    const Style lineStyle = sampleStyle(OnConnectors);
};

TEST_F(StyleSurvival, ThroughSaving) {
    expectStylesOn(readDiagram(writeElbow(document.diagram())).diagram.pages.at(0));
}

TEST_F(StyleSurvival, ThroughCopyAndPaste) {
    const Page fragment = fragmentOf(workspace, {.shapes = {"a", "b"}});
    start({});
    edit([&] { insertFragment(document, fragment, {}); });
    expectStylesOn(document.page());
}

TEST_F(StyleSurvival, ThroughPasteStyleUnlessItBelongsToOneItem) {
    copyAndPasteStyle({.shapes = {"a"}}, {.shapes = {"b"}, .connectors = {"ba"}});
    Style expected = shapeStyle;
    copySettings(expected, {}, Individual);
    EXPECT_EQ(keysThatDiffer(*document.shape("b")->style, expected), "");
    EXPECT_EQ(keysThatDiffer(*document.connector("ba")->style, sampleStyle(Portable)), "");

    copyAndPasteStyle({.connectors = {"ab"}}, {.connectors = {"ba"}});
    expected = lineStyle;
    copySettings(expected, {}, Individual);
    EXPECT_EQ(keysThatDiffer(*document.connector("ba")->style, expected), "");
}

TEST_F(StyleSurvival, ThroughAThemeWhichReplacesEveryColourAndNothingElse) {
    applyTheme(document, &diagramThemes().front());
    for (auto [themed, original] : {std::pair(*document.shape("a")->style, shapeStyle),
                                    std::pair(*document.connector("ab")->style, lineStyle)}) {
        forEachColour(themed, [](std::optional<Colour>& colour) {
            EXPECT_NE(std::exchange(colour, std::nullopt), sampleStyle(OnShapes).fill);
        });
        forEachColour(original, [](std::optional<Colour>& colour) { colour.reset(); });
        EXPECT_EQ(keysThatDiffer(themed, original), "");
    }
    applyTheme(document, nullptr);
    expectStylesOn(document.page());
}

TEST_F(StyleSurvival, ThroughASyncWithASourceThatSaysNothingOfIt) {
    Diagram diagram = openDiagram(Input{"flowchart LR\n subgraph a\n x\n end\n a --> b"}).diagram;
    Page& page = diagram.pages[0];
    page.origin = page.mermaid;
    std::ranges::find(page.shapes, "a", &Shape::id)->style = shapeStyle;
    page.connectors[0].style = lineStyle;
    expectStylesOn(
        synced(diagram, readDiagram("flowchart LR\n subgraph a\n x\n end\n a --> b --> c")).pages.at(0));
}

} // namespace
} // namespace elbowroom
