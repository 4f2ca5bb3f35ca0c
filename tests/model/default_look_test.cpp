#include "model/default_look.h"
#include "model/resolved_style.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

TEST(DefaultLook, KeepsTheAuthorsStyleAndCanBeTakenOffAgain) {
    const Page plain{
        .shapes = {{.id = "one", .kind = Kind::Container},
                   {.id = "two", .kind = Kind::Container},
                   {.id = "red", .kind = Kind::Container, .style = Style{.fill = Colour{0xff0000}}},
                   {.id = "large", .style = Style{.fontSize = 30}}},
        .connectors = {{.id = "link"}}};
    Page page = plain;
    applyDefaultLook(page);
    EXPECT_NE(page.shapes[0].style->fill, page.shapes[1].style->fill);
    EXPECT_EQ(page.shapes[2].style->fill, Colour{0xff0000});
    EXPECT_EQ(resolvedStyle(page.shapes[3]).fontSize, 30);
    EXPECT_TRUE(resolvedStyle(page.connectors[0]).rounded);
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        EXPECT_TRUE(withoutDefaultLook(page.shapes[i]) == plain.shapes[i]) << i;
    EXPECT_TRUE(withoutDefaultLook(page).connectors[0] == plain.connectors[0]);
}

TEST(DefaultLook, KeepsLinesAndLabelsLegibleOnADarkContainer) {
    Page page{.shapes = {{.id = "night", .kind = Kind::Container, .style = Style{.fill = Colour{0x16213e}}}},
              .connectors = {{.id = "plain"}, {.id = "pale", .style = Style{.fontColor = paperColour}}}};
    applyDefaultLook(page);
    EXPECT_FALSE(isDark(resolvedStyle(page.connectors[0]).stroke));
    EXPECT_EQ(page.connectors[0].style->fill, paperColour);
    EXPECT_FALSE(page.connectors[1].style->fill);
    EXPECT_FALSE(withoutDefaultLook(page).connectors.at(0).style->stroke);
    page.shapes.clear(); // The same colour is then somebody's choice.
    EXPECT_TRUE(withoutDefaultLook(page).connectors.at(0).style->stroke);
}

} // namespace
} // namespace elbowroom
