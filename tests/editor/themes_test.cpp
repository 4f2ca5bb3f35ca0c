#include "editing.h"
#include "editor/edits/creation.h"
#include "editor/edits/house_style.h"
#include "editor/edits/starters.h"
#include "model/default_look.h"
#include "model/resolved_style.h"

namespace elbowroom {
namespace {

using HouseStyle = Editing;

TEST_F(HouseStyle, StandardBringsBackTheColoursThatThemesReplaced) {
    Shape red = pages::box("red", {0, 0, 120, 60});
    red.style = Style{.fill = Colour{0xff0000}, .labelStroke = Colour{0x0000ff}};
    Connector link = pages::link("link", "red", "plain");
    link.style = Style{.stroke = Colour{0x00aa00}};
    link.labels = {{.text = "yes", .style = Style{.fontColor = Colour{0x123456}}}};
    start({red, pages::box("plain", {0, 200, 120, 60})}, {link});
    const Diagram before = document.diagram();
    for (const DiagramTheme& theme : diagramThemes()) {
        applyTheme(document, &theme);
        EXPECT_TRUE(document.shape("red")->style == document.shape("plain")->style) << theme.name;
    }
    applyTheme(document, nullptr);
    EXPECT_TRUE(document.diagram() == before);
}

TEST_F(HouseStyle, AColourPickedUnderAThemeOutlastsIt) {
    start({pages::box("a", {0, 0, 120, 60})});
    applyTheme(document, &diagramThemes()[1]);
    edit([&] {
        Shape shape = *document.shape("a");
        shape.style.edit().fill = Colour{0xff0000};
        document.put(shape);
    });
    applyTheme(document, nullptr);
    EXPECT_TRUE(*document.shape("a")->style == Style{.fill = Colour{0xff0000}});
}

TEST_F(HouseStyle, ANewDiagramHasTheDefaultLookAndAnOlderOneKeepsItsOwn) {
    for (const bool isNew : {true, false}) {
        document.reset(isNew ? newDiagram() : Diagram());
        edit([&] { startOrgChart(document); });
        for (const Shape& shape : document.page().shapes)
            EXPECT_EQ(resolvedStyle(shape).fontSize, isNew ? 14 : 12);
        EXPECT_EQ(resolvedStyle(document.page().connectors.at(0)).rounded, isNew);
    }
}

} // namespace
} // namespace elbowroom
