#include "layout/text/shape_label.h"
#include "model/outline.h"
#include "support/pages.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

std::string linesOf(const TextBlock& block) {
    QStringList lines;
    for (const TextLine& line : block.lines)
        lines.append(line.text);
    return lines.join(u'|').toStdString();
}

TEST(Text, WrapsBetweenWordsAndKeepsTypedBreaks) {
    const double width = wrapText("check the", {}, 1000).size.width();
    const TextBlock block = wrapText("check the order\n\nnow", {}, width);
    EXPECT_EQ(linesOf(block), "check the|order||now");
    EXPECT_FALSE(block.brokeWord);
    EXPECT_DOUBLE_EQ(block.size.height(), 4 * block.lineHeight);
}

TEST(Text, WrapsChineseWithoutSpacesAndKeepsPunctuationOffTheStartOfALine) {
    const QString text = QString::fromUtf8("检查订单，然后发货");
    const TextBlock block = wrapText(text, {}, wrapText(text.first(4), {}, 1000).size.width());
    EXPECT_EQ(linesOf(block), "检查订|单，然后|发货");
    EXPECT_FALSE(block.brokeWord);
}

TEST(Text, BreaksAWordThatIsWiderThanALineButNeverACharacter) {
    const TextBlock block = wrapText(QString::fromUtf8("ae\u0301🙂"), {}, 1);
    EXPECT_EQ(linesOf(block), "a|e\u0301|🙂");
    EXPECT_TRUE(block.brokeWord);
}

TEST(Text, HasTheWidthsOfTheFontThatItNamesThoughAnotherStandsIn) {
    // The advance of "i", in thousandths of an em, from each font's published metrics.
    for (const auto& [family, advance] : {std::pair{"Helvetica", 222}, {"Times", 278}, {"Courier", 600}}) {
        Look look;
        look.fontFamily = family;
        look.fontSize = 1000;
        EXPECT_NEAR(longestWord("i", look), advance, 2) << family;
    }
}

TEST(Text, DropsControlCharacters) {
    EXPECT_EQ(linesOf(wrapText("bell\a\tring\r\nend", {}, 1000)), "bell ring|end");
}

TEST(Text, OfAbsurdLengthEndsInAnEllipsis) {
    const TextBlock block = wrapText(QString(1'000'000, u'x'), {}, 1e9);
    EXPECT_EQ(block.lines.first().text.size(), mostCharactersDrawn);
    EXPECT_TRUE(block.lines.first().text.endsWith(u'…'));
}

TEST(ShapeLabel, EveryKindGrowsUntilItsLabelFitsAtFullSize) {
    const QStringList labels{"Is the customer's address complete and has the payment been received in full?",
                             "Donaudampfschifffahrtsgesellschaft", QString(150, u'x'),
                             "1\n2\n3\n4\n5\n6\n7\n8"};
    for (int number = 0; number < static_cast<int>(Kind::Container); ++number) {
        for (const QString& text : labels) {
            Shape shape = pages::box("a", {0, 0, 80, 40}, static_cast<Kind>(number), text);
            shape.box.setSize(sizeForLabel(shape));
            const ShapeLabel label = layOutLabel(shape);
            EXPECT_EQ(label.text.font.pixelSize() * label.text.scale, 12) << number;
            EXPECT_TRUE(shape.box.contains(label.box)) << number << ' ' << text.toStdString();
            EXPECT_EQ(label.text.brokeWord, text.size() == 150) << number << ' ' << text.toStdString();
            EXPECT_EQ(sizeForLabel(shape), shape.box.size());
        }
    }
}

TEST(ShapeLabel, AShortLabelLeavesTheSizeAlone) {
    const Shape shape = pages::box("a", {0, 0, 120, 80}, Kind::Decision, "In stock?");
    EXPECT_EQ(sizeForLabel(shape), shape.box.size());
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "In stock?");
}

TEST(ShapeLabel, AWordThatNearlyFitsIsSetSmallerRatherThanBroken) {
    const double width = longestWord("Authorisation", {}) - 5;
    const Shape shape = pages::box("a", {0, 0, width, 60}, Kind::Process, "Authorisation");
    const ShapeLabel label = layOutLabel(shape);
    EXPECT_EQ(linesOf(label.text), "Authorisation");
    EXPECT_TRUE(shape.box.contains(label.box));
}

TEST(ShapeLabel, GivesUpItsPaddingToKeepLinesThatWereBrokenByHand) {
    const double width = wrapText("Reviewers are", {}, 1000).size.width() + 4;
    const Shape shape = pages::box("a", {0, 0, width, 80}, Kind::Process, "Reviewers are\ninvited");
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "Reviewers are|invited");
}

TEST(ShapeLabel, FollowsItsPlaceAndItsTitleBand) {
    Shape shape = pages::box("a", {0, 0, 400, 200}, Kind::Container, "Warehouse");
    shape.style.titleBand = TitleBand::Left;
    EXPECT_TRUE(layOutLabel(shape).turned);
    EXPECT_TRUE(titleBandArea(shape).contains(layOutLabel(shape).box));
    shape = pages::box("b", {0, 0, 30, 30}, Kind::Ellipse, "Order received");
    shape.style.labelPlace = LabelPlace::Below;
    EXPECT_GT(layOutLabel(shape).box.top(), 30);
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "Order received");
}

} // namespace
} // namespace elbowroom
