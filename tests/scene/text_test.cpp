#include "model/outline.h"
#include "scene/text/connector_label.h"
#include "scene/text/fonts.h"
#include "scene/text/shape_label.h"
#include "support/pages.h"

#include <QFontMetrics>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

std::string linesOf(const TextBlock& block) {
    QStringList lines;
    for (const TextLine& line : block.lines)
        lines.append(line.text());
    return lines.join(u'|').toStdString();
}

TEST(Text, ALabelThatWasSetBeforeFollowsItsNewLook) {
    const auto firstLine = [](const ResolvedStyle& look, double scale = 1) {
        return Typesetter::ofLabel("Ship it", {}, look, Metrics::Standard, scale).unwrapped().lines.first();
    };
    const double width = firstLine({.fontSize = 10}).width;
    EXPECT_DOUBLE_EQ(firstLine({.fontSize = 20}).width, 2 * width);
    EXPECT_DOUBLE_EQ(firstLine({.fontSize = 20}, 0.5).width, width);
    EXPECT_EQ(firstLine({}).align, Align::Center);
    EXPECT_EQ(firstLine({.align = Align::Left}).align, Align::Left);
    EXPECT_FALSE(firstLine({}).rightToLeft);
    EXPECT_TRUE(firstLine({.textDirection = TextDirection::RightToLeft}).rightToLeft);
}

TEST(Text, WrapsBetweenWordsAndKeepsTypedBreaks) {
    const double width = wrapText("check the", {}, 1000).size.width();
    const TextBlock block = wrapText("check the order\n\nnow", {}, width);
    EXPECT_EQ(linesOf(block), "check the|order||now");
    EXPECT_FALSE(block.brokeWord);
    EXPECT_DOUBLE_EQ(block.size.height(), 4 * 1.2 * 12);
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
        ResolvedStyle look;
        look.fontFamily = family;
        look.fontSize = 1000;
        EXPECT_NEAR(textWidth(u"i", formatOf(look), Metrics::Installed), advance, 2) << family;
    }
}

TEST(Text, DropsControlCharacters) {
    EXPECT_EQ(linesOf(wrapText("bell\a\tring\r\nend", {}, 1000)), "bell ring|end");
}

TEST(Text, OfAbsurdLengthEndsInAnEllipsis) {
    const TextBlock block = wrapText(QString(1'000'000, u'x'), {}, 1e9);
    EXPECT_EQ(block.lines.first().text().size(), mostCharactersDrawn);
    EXPECT_TRUE(block.lines.first().text().endsWith(u'…'));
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
            EXPECT_EQ(label.text.scale, 1) << number;
            EXPECT_TRUE(shape.box.contains(label.box)) << number << ' ' << text.toStdString();
            EXPECT_EQ(label.text.brokeWord, text.size() == 150) << number << ' ' << text.toStdString();
            EXPECT_EQ(sizeForLabel(shape), shape.box.size());
        }
    }
}

TEST(Text, CollapsesTheSpaceBetweenParagraphsAndReadsTheWayThatIsSet) {
    const StyledText text{{{.runs = {{"one"}}, .spaceAbove = 5, .spaceBelow = 10},
                           {.runs = {{"two"}}, .spaceAbove = 4, .spaceBelow = 3}}};
    const TextBlock block =
        Typesetter(text, {.fontSize = 10, .textDirection = TextDirection::RightToLeft}, Metrics::Standard)
            .unwrapped();
    EXPECT_EQ(block.lines[0].top, 5);
    EXPECT_EQ(block.lines[1].top, 5 + 12 + 10);
    EXPECT_EQ(block.size.height(), 5 + 12 + 10 + 12 + 3);
    EXPECT_TRUE(block.lines[0].rightToLeft);
}

TEST(ShapeLabel, AShortLabelLeavesTheSizeAlone) {
    const Shape shape = pages::box("a", {0, 0, 120, 80}, Kind::Decision, "In stock?");
    EXPECT_EQ(sizeForLabel(shape), shape.box.size());
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "In stock?");
}

TEST(ShapeLabel, AWordThatNearlyFitsIsSetSmallerRatherThanBroken) {
    const double width = wrapText("Authorisation", {}, 1000).size.width() - 5;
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
    shape.style.edit().titleBand = TitleBand::Left;
    EXPECT_TRUE(layOutLabel(shape).turned);
    EXPECT_TRUE(titleBandArea(shape).contains(layOutLabel(shape).box));
    shape = pages::box("b", {0, 0, 30, 30}, Kind::Ellipse, "Order received");
    shape.style.edit().labelPlace = LabelPlace::Below;
    EXPECT_GT(layOutLabel(shape).box.top(), 30);
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "Order received");
}

TEST(Text, KeepsRunsAcrossWrappedLinesAndGivesLargerOnesMoreHeight) {
    StyledText text;
    text.paragraphs = {{.runs = {{"one tw"}, {"o three", {.bold = true, .size = 24}}}}};
    const TextBlock block = Typesetter(text, {}, Metrics::Standard).wrapped(62);
    EXPECT_EQ(linesOf(block), "one two|three");
    ASSERT_EQ(block.lines[0].spans.size(), 2);
    EXPECT_TRUE(block.lines[0].spans[1].format.bold);
    EXPECT_DOUBLE_EQ(block.size.height(), 2 * 1.2 * 24);
}

TEST(Text, HangsListMarkersInTheIndent) {
    StyledText text = StyledText::fromPlain("first of all\nsecond\ninner");
    text.paragraphs[0].marker = text.paragraphs[1].marker = ListMarker::Number;
    text.paragraphs[2] = {.runs = {{"inner"}}, .marker = ListMarker::Bullet, .indent = 2};
    const TextBlock block = Typesetter(text, {}, Metrics::Standard).wrapped(1000);
    EXPECT_EQ(block.lines[1].marker.text, "2.");
    EXPECT_EQ(block.lines[2].marker.text, "•");
    EXPECT_DOUBLE_EQ(block.lines[2].indent, 3 * block.lines[0].indent);
    const TextBlock narrow = Typesetter(text, {}, Metrics::Standard).wrapped(62);
    EXPECT_EQ(narrow.lines[1].text(), "all");
    EXPECT_EQ(narrow.lines[1].marker.text, "");
    EXPECT_EQ(narrow.lines[1].indent, narrow.lines[0].indent);
}

TEST(Text, KeepsIndentsAndTheDirectionOfEachParagraph) {
    const TextBlock block = wrapText("  in\nשלח PDF", {}, 30);
    EXPECT_EQ(linesOf(block), "  in|שלח|PDF");
    EXPECT_FALSE(block.lines[0].rightToLeft);
    EXPECT_TRUE(block.lines[2].rightToLeft);
}

TEST(Text, StandardWidthsAreThoseOfHelvetica) {
    for (const bool bold : {false, true}) {
        const TextFormat format{.family = "Helvetica", .size = 100, .bold = bold};
        for (char16_t character = u' '; character <= u'~'; ++character)
            EXPECT_NEAR(textWidth(QString(QChar(character)), format, Metrics::Standard),
                        textWidth(QString(QChar(character)), format, Metrics::Installed), 0.5)
                << int{character};
    }
}

TEST(Text, NamesTheCharactersThatNoFontHas) {
    const QString unassigned = QString::fromUcs4(U"\U00016b00"); // Pahawh Hmong.
    EXPECT_EQ(missingFontsWarning({{.shapes = {pages::box("a", {}, Kind::Process, "Café – 5 €")}}}), "");
    if (QFontMetrics(fontOf(formatOf({}))).inFontUcs4(0x16b00))
        GTEST_SKIP() << "This machine has a font for it.";
    EXPECT_TRUE(missingFontsWarning({{.shapes = {pages::box("a", {}, Kind::Process, unassigned)}}})
                    .contains(unassigned));
}

TEST(ShapeLabel, NeitherWrapsNorShrinksWhereItsLookSaysSo) {
    Shape shape = pages::box("a", {0, 0, 60, 20}, Kind::Process, "far too long for this box");
    EXPECT_LT(layOutLabel(shape).text.scale, 1);
    shape.style.edit().wrap = Wrap::Words;
    EXPECT_EQ(layOutLabel(shape).text.scale, 1);
    EXPECT_GT(layOutLabel(shape).text.lines.size(), 1);
    shape.style.edit().wrap = Wrap::None;
    EXPECT_EQ(linesOf(layOutLabel(shape).text), "far too long for this box");
    shape.box.setSize(sizeForLabel(shape));
    EXPECT_TRUE(shape.box.contains(layOutLabel(shape).box));
}

TEST(ShapeLabel, KeepsItsPaddingAndItsOffset) {
    Shape shape = pages::box("a", {0, 0, 200, 100}, Kind::Process, "Text");
    shape.style = Style{.align = Align::Left,
                        .verticalAlign = VerticalAlign::Top,
                        .paddingLeft = 20,
                        .paddingTop = 10,
                        .labelDx = 5};
    EXPECT_EQ(layOutLabel(shape).box.topLeft(), QPointF(25, 10));
}

TEST(Captions, AndConnectorLabelsAreMeasuredByTheTable) {
    const double width = 12 * (0.667 + 0.556); // V and a, which every real font kerns.
    Shape shape = pages::box("a", {0, 0, 40, 40}, Kind::Process, "Va");
    EXPECT_FALSE(captionOf(shape));
    shape.style.edit().labelPlace = LabelPlace::Below;
    EXPECT_EQ(captionOf(shape).value_or(Caption{}).box, QRectF(20 - width / 2, 44, width, 14.4));
    EXPECT_EQ(connectorLabelSize({}, {.text = "Va"}), QSizeF(width + 6, 16.4));
    EXPECT_TRUE(captionOf(pages::box("b", {0, 0, 200, 100}, Kind::Container, "Lane")));
}

} // namespace
} // namespace elbowroom
