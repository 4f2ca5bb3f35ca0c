#include "model/as_drawn.h"
#include "model/lanes.h"
#include "support/pages.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

using pages::box;
using pages::line;
using pages::link;

/// Two steps, one above the other, with the middle of both at x = 60.
Page twoSteps() {
    return {.shapes = {box("a", {0, 0, 120, 60}), box("b", {0, 200, 120, 60})}};
}

std::string meaningOf(const Page& page) {
    QStringList links;
    for (const Connector& connector : withEndsOnShapes(readAsDrawn(page).page).connectors)
        links.append(connector.from.shape.value_or("?") + u'>' + connector.to.shape.value_or("?") +
                     connector.labels.value(0).text);
    return links.join(u' ').toStdString();
}

TEST(AsDrawn, AnEndBelongsToTheShapeThatItTouchesOrPointsAt) {
    for (const auto& [end, meaning] : {std::pair(QPointF(60, 195), "a>b"),
                                       {{60, 210}, "a>b"},
                                       {{60, 175}, "a>b"},
                                       {{60, 150}, "a>?"},
                                       {{145, 230}, "a>?"}}) {
        Page page = twoSteps();
        page.connectors << line("c", {end.x() == 60 ? 60.0 : 123.0, 58}, end);
        EXPECT_EQ(meaningOf(page), meaning) << end.x() << ',' << end.y();
    }
}

TEST(AsDrawn, ALineWinsOverAShapeNearby) {
    Page page = twoSteps();
    page.shapes << box("c", {300, 40, 120, 60});
    page.connectors << link("ab", "a", "b") << line("join", {300, 70}, {62, 70});
    EXPECT_EQ(readAsDrawn(page).page.connectors[1].to.connector, "ab");
    EXPECT_EQ(meaningOf(page), "a>b c>b");
}

TEST(AsDrawn, TwoLinesThatMeetEndToEndFormNoCycle) {
    Page page = twoSteps();
    page.connectors << line("first", {60, 60}, {60, 130}) << line("second", {60, 130}, {60, 200});
    const QList<Connector> read = readAsDrawn(page).page.connectors;
    EXPECT_FALSE(read[0].to.connector && read[1].from.connector);
    EXPECT_EQ(meaningOf(page), "a>b a>b");
}

TEST(AsDrawn, AnEndBetweenTwoShapesStaysLooseAndIsNamed) {
    Page page = twoSteps();
    page.shapes << box("c", {136, 200, 120, 60});
    page.connectors << line("c", {60, 60}, {128, 230});
    EXPECT_EQ(meaningOf(page), "a>?");
    EXPECT_EQ(readAsDrawn(page).ambiguousConnectors, QStringList{"c"});
}

TEST(AsDrawn, ATextBesideALineIsItsLabelUnlessItIsNearerToAStep) {
    Page page = twoSteps();
    page.connectors << link("ab", "a", "b");
    page.shapes << box("yes", {60, 120, 40, 20}, Kind::Text, "Yes")
                << box("note", {66, 58, 40, 20}, Kind::Text, "x")
                << box("far", {300, 120, 40, 20}, Kind::Text, "Far");
    const AsDrawn drawn = readAsDrawn(page);
    EXPECT_EQ(meaningOf(page), "a>bYes");
    EXPECT_EQ(drawn.members, (QHash<QString, QString>{{"note", "a"}}));
    EXPECT_EQ(drawn.page.shapes.size(), 4);
}

TEST(AsDrawn, ABoxRoundStepsIsAContainerWithATitle) {
    Page page = twoSteps();
    page.connectors << link("ab", "a", "b");
    page.shapes.prepend(box("frame", {-100, -50, 400, 350}));
    page.shapes << box("title", {-95, -45, 60, 20}, Kind::Text, "Office");
    const Page read = readAsDrawn(page).page;
    ASSERT_EQ(read.shapes.size(), 3);
    EXPECT_EQ(read.shapes[0].kind, Kind::Container);
    EXPECT_EQ(read.shapes[0].label, "Office");
    EXPECT_EQ(read.shapes[2].parent, "frame");
}

TEST(AsDrawn, PlainBandsAreLanes) {
    Page page = twoSteps();
    page.connectors << link("ab", "a", "b");
    page.shapes << box("one", {-50, -50, 800, 180}) << box("two", {-50, 130, 800, 180})
                << box("empty", {-50, 310, 800, 180});
    EXPECT_EQ(laneSetsOf(readAsDrawn(page).page).value(0).lanes, (QList<qsizetype>{2, 3, 4}));
}

TEST(AsDrawn, WhatIsHiddenOrLockedIsNotRead) {
    Page page = twoSteps();
    page.layers = {{.id = "open"}, {.id = "locked", .locked = true}};
    page.connectors << line("c", {60, 60}, {60, 200}) << line("d", {20, 60}, {20, 200});
    page.connectors[1].extras.edit().layer = "locked";
    page.shapes[1].extras.edit().hidden = true;
    EXPECT_EQ(meaningOf(page), "a>? ?>?");
}

} // namespace
} // namespace elbowroom
