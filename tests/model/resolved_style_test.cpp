#include "model/resolved_style.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

TEST(ResolvedStyle, TheWholeItemsOpacityMultipliesThatOfItsParts) {
    const ResolvedStyle style = resolvedStyle(Shape{.style = Style{.opacity = 0.5F, .fillOpacity = 0.5F}});
    EXPECT_EQ(style.fillOpacity, 0.25);
    EXPECT_EQ(style.strokeOpacity, 0.5);
    EXPECT_EQ(style.textOpacity, 0.5);
}

TEST(ResolvedStyle, APropertyIsIgnoredWhereItDoesNotApply) {
    const Style style{.titleBand = TitleBand::Left, .endArrow = Arrow::Open};
    EXPECT_EQ(resolvedStyle(Shape{.style = style}), resolvedStyle(Shape()));
    EXPECT_EQ(resolvedStyle(Shape{.kind = Kind::Container, .style = style}).titleBand, TitleBand::Left);
    EXPECT_EQ(resolvedStyle(Connector{.style = style}).endArrow, Arrow::Open);
}

TEST(ResolvedStyle, ALabelOverridesItsConnectorsTextAndNotItsLine) {
    const Connector connector{.style = Style{.strokeWidth = 3, .fontSize = 20, .bold = true}};
    const ResolvedStyle style = resolvedStyle(connector, {.style = Style{.strokeWidth = 9, .fontSize = 30}});
    EXPECT_EQ(style.strokeWidth, 3);
    EXPECT_EQ(style.fontSize, 30);
    EXPECT_TRUE(style.bold);
}

TEST(ResolvedStyle, TextWithoutAColourIsLightOnADarkFill) {
    EXPECT_FALSE(isDark(resolvedStyle(Shape{.style = Style{.fill = Colour{0x101010}}}).fontColor));
    EXPECT_TRUE(isDark(resolvedStyle(Shape{.style = Style{.fill = Colour{0xf0f0f0}}}).fontColor));
}

TEST(CopyOnWrite, EditingACopyLeavesTheOriginalAlone) {
    const CopyOnWrite<Extras> original = Extras{.link = "a"};
    CopyOnWrite<Extras> copy = original;
    copy.edit().link = "b";
    EXPECT_EQ(original->link, "a");
    copy.edit().link.clear();
    EXPECT_EQ(copy, CopyOnWrite<Extras>());
}

} // namespace
} // namespace elbowroom
