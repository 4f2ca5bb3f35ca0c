#include "arrange/fitting.h"
#include "arrange/lay_out.h"
#include "arrange/list_tree.h"
#include "arrange/place_missing.h"
#include "arrange/plans.h"
#include "model/default_look.h"
#include "model/lanes.h"
#include "model/proximity.h"
#include "model/resolved_style.h"
#include "scene/text/connector_label.h"

namespace elbowroom {
namespace {

using namespace plans;

Page stackOfThree() {
    return pageOf({step("a", 500, 300), step("b", 500, 300), step("c", 500, 300)}, "a>b b>c");
}

Page laidOut(const Page& page, const LayoutOptions& options = {}) {
    return layOut(page, options);
}

TEST(LayOut, FollowsAndStoresTheFlowAndKeepsTheCorner) {
    for (const auto& [flow, pitch] : {std::pair(Flow::Down, QPointF(0, 110)),
                                      {Flow::Up, {0, -110}},
                                      {Flow::Right, {180, 0}},
                                      {Flow::Left, {-180, 0}}}) {
        Page page = laidOut(stackOfThree(), {flow});
        EXPECT_EQ(boxOf(page, "b"), boxOf(page, "a").translated(pitch));
        EXPECT_EQ(boxOf(page, "c"), boxOf(page, "b").translated(pitch));
        EXPECT_EQ((boxOf(page, "a") | boxOf(page, "c")).topLeft(), QPointF(500, 300));
        EXPECT_EQ(std::exchange(page.flow, std::nullopt), flow);
        EXPECT_EQ(readingFlow(page), flow);
    }
}

TEST(LayOut, KeepsTheRoutesOfATangleAndEndsThemOnTheOutlines) {
    Page page = pageOf({step("hub", 0, 0), step("a", 0, 0), step("b", 0, 0), step("c", 0, 0)},
                       "hub>a a>hub hub>b b>hub hub>c c>hub");
    page.shapes[0].kind = Kind::Ellipse;
    page.shapes[0].box.setWidth(200);
    for (Connector& connector : page.connectors)
        connector.labels = {{"a label"}};
    page = laidOut(page, {Flow::Down});
    for (const Connector& connector : std::as_const(page.connectors)) {
        ASSERT_GE(connector.keptRoute.size(), 3);
        const QPointF atHub =
            connector.from.shape == u"hub" ? connector.keptRoute.first() : connector.keptRoute.last();
        EXPECT_LT(distanceBetween(atHub, closedOutline(page.shapes.at(0))), 0.1);
        EXPECT_FALSE(connector.labels[0].along);
    }
    page.connectors[0].style.edit().curved = true;
    EXPECT_TRUE(laidOut(page).connectors[1].keptRoute.isEmpty());
}

TEST(FitToLabel, MakesABoxWideAndNotTallForALongWord) {
    for (int letters = 20; letters < 90; ++letters) {
        Shape shape{.box = {0, 0, 80, 40}, .label = QString(letters, u'n')};
        fitToLabel(shape);
        EXPECT_LE(shape.box.height(), letters < 55 ? 40 : 80) << letters;
    }
}

TEST(LayOut, LeavesRoomForLabels) {
    Page page = stackOfThree();
    page.connectors[0].labels = {{"a label that needs much room"}};
    page = laidOut(page, {Flow::Right});
    EXPECT_GT(boxOf(page, "b").left() - boxOf(page, "a").right(),
              connectorLabelSize(page.connectors[0], page.connectors[0].labels[0]).width() + 20);
}

TEST(LayOut, MovesAGroupAsOneAndClearsWhatWasPlacedByHand) {
    Page page = pageOf({step("a", 0, 0), frame("group", {0, 0, 320, 60}), step("b", 0, 0, "group"),
                        step("c", 200, 0, "group")},
                       "a>b b>c");
    page.shapes[1].group = true;
    for (Connector& connector : page.connectors) {
        connector.from.side = Side::Top;
        connector.via = {{.y = -50}};
        connector.keptRoute = {{0, 0}, {0, 9}};
    }
    page = laidOut(page, {Flow::Down});
    EXPECT_EQ(boxOf(page, "c"), boxOf(page, "b").translated(200, 0));
    EXPECT_EQ(page.connectors[0], pages::link("a>b", "a", "b"));
    EXPECT_EQ(page.connectors[1].via, QList{Via{.y = boxOf(page, "b").top() - 50}});
}

TEST(LayOut, MovesOnlyTheSelectionAndGrowsItsLane) {
    const Page page = laidOut(pageOf({lane("one", 0), lane("two", 1), step("a", 100, 40, "one"),
                                      step("b", 300, 40, "one"), step("c", 900, 0)},
                                     "a>b"),
                              {.flow = Flow::Down, .only = QSet<QString>{"one"}});
    EXPECT_EQ(boxOf(page, "b"), QRectF(100, 150, 120, 60));
    EXPECT_EQ(boxOf(page, "c"), QRectF(900, 0, 120, 60));
    EXPECT_EQ(boxOf(page, "two"), QRectF(0, 230, 600, 140));
    EXPECT_FALSE(page.flow);
}

TEST(LayOut, KeepsLanesInTheirPoolAndTurnsThemWithTheFlow) {
    Page page = pageOf({frame("pool", {-28, 0, 628, 280}), lane("two", 1), lane("one", 0),
                        step("a", 100, 40, "one"), step("b", 100, 180, "two"), step("c", 300, 180, "two")},
                       "a>b b>c");
    page.shapes[0].style.edit().titleBand = TitleBand::Left;
    page.shapes[1].parent = page.shapes[2].parent = "pool";
    for (const auto& [flow, runs] : {std::pair(Flow::Right, Qt::Horizontal), {Flow::Down, Qt::Vertical}}) {
        page = laidOut(page, {flow});
        expectSound(page);
        EXPECT_EQ(laneSetsOf(page).value(0).lanes, (QList<qsizetype>{2, 1}));
        EXPECT_EQ(laneSetsOf(page).value(0).runs, runs);
        EXPECT_EQ(boxOf(page, "one") | boxOf(page, "two"), bodyArea(page.shapes[0]));
    }
}

TEST(LayOut, KeepsAHeadingAboveTheChart) {
    Page page = stackOfThree();
    page.shapes.append(pages::box("heading", {500, 200, 120, 40}, Kind::Text));
    page = laidOut(page, {Flow::Right});
    EXPECT_EQ(boxOf(page, "heading"), QRectF(boxOf(page, "b").x(), 200, 120, 40));
}

TEST(LayOut, SetsANoteBesideItsStepAndKeepsThePathStraight) {
    Page page = pageOf(
        {pages::box("note", {0, 0, 120, 60}, Kind::Note), step("a", 0, 0), step("b", 0, 0), step("c", 0, 0)},
        "note>b a>b b>c");
    page = laidOut(page, {Flow::Down});
    EXPECT_EQ(boxOf(page, "a").x(), boxOf(page, "b").x());
    EXPECT_EQ(boxOf(page, "c").x(), boxOf(page, "b").x());
    EXPECT_EQ(boxOf(page, "note"), boxOf(page, "b").translated(160, 0));
}

TEST(LayOut, KeepsABoundaryEventOnItsTask) {
    Page page = pageOf({step("a", 0, 300), step("task", 100, 0),
                        pages::box("timer", {180, 45, 30, 30}, Kind::Ellipse), step("late", 0, 600)},
                       "a>task timer>late");
    page = laidOut(page, {Flow::Right});
    EXPECT_EQ(boxOf(page, "timer").topLeft() - boxOf(page, "task").topLeft(), QPointF(80, 45));
    EXPECT_GT(boxOf(page, "late").left(), boxOf(page, "task").right());
}

TEST(LayOut, LeavesLockedShapesAndKeepsClearOfThem) {
    Page page = stackOfThree();
    page.layers = {{.id = "chart"}, {.id = "sheet", .locked = true}};
    page.shapes.append(step("logo", 510, 420));
    page.shapes.last().extras.edit().layer = "sheet";
    page = laidOut(page, {Flow::Down});
    EXPECT_EQ(boxOf(page, "logo"), QRectF(510, 420, 120, 60));
    expectSound(page);
}

TEST(LayOut, LeavesRoomForTheLabelBetweenAContainerAndItsMember) {
    Page page = pageOf({frame("oven", {0, 0, 300, 200}), step("heat", 50, 50, "oven")}, "oven>heat");
    page.connectors[0].labels = {{"start again"}};
    page = laidOut(page, {Flow::Right});
    EXPECT_GT(boxOf(page, "heat").left() - boxOf(page, "oven").left(),
              connectorLabelSize(page.connectors[0], page.connectors[0].labels[0]).width() + 20);
}

TEST(LayOut, FitsALongProcessOnPaperWithoutShrinking) {
    Page page;
    for (int number = 0; number < 16; ++number) {
        page.shapes.append(step(QString::number(number), 0, 0));
        page.shapes.last().label = "Check the order";
        if (number > 0)
            page.connectors.append(
                pages::link(QString::number(number), QString::number(number - 1), QString::number(number)));
    }
    page = laidOut(page, {.flow = Flow::Right, .sheet = sheetOf(Paper())});
    expectSound(page);
    for (const Shape& shape : std::as_const(page.shapes))
        EXPECT_TRUE(QRectF({}, sheetOf(Paper())).contains(shape.box));
}

TEST(PlaceMissing, WrapsLabelsMoreTightlyInAWideChart) {
    const auto widthInRowOf = [](int count) {
        Page page = pageOf({step("top", 0, 0)});
        for (int number = 0; number < count; ++number) {
            page.shapes.append(step(QString::number(number), 0, 0));
            page.shapes.last().label = "Send the order to the store";
            page.connectors.append(pages::link(QString::number(number), "top", QString::number(number)));
        }
        applyDefaultLook(page);
        placeMissing(page, {});
        expectSound(page);
        return boxOf(page, "0").width();
    };
    EXPECT_LT(widthInRowOf(6), widthInRowOf(2));
}

Page withPlaced(Page page, const QSet<QString>& unplaced, const QSet<QString>& unsized = {}) {
    placeMissing(page, {.unplaced = unplaced, .unsized = unsized});
    expectSound(page);
    return page;
}

TEST(PlaceMissing, PutsAStepBetweenItsNeighboursAndABranchBeside) {
    const Page page = withPlaced(pageOf({step("a", 0, 0), step("b", 0, 110), step("between", 0, 0),
                                         step("branch", 0, 0), step("apart", 900, 110)},
                                        "a>between between>b a>branch"),
                                 {"between", "branch"});
    EXPECT_EQ(boxOf(page, "a").topLeft(), QPointF(0, 0));
    EXPECT_EQ(boxOf(page, "between").topLeft(), QPointF(0, 110));
    EXPECT_EQ(boxOf(page, "branch").topLeft(), QPointF(160, 110));
    EXPECT_EQ(boxOf(page, "b").topLeft(), QPointF(0, 220));
    EXPECT_EQ(boxOf(page, "apart").topLeft(), QPointF(900, 110));
}

TEST(PlaceMissing, FindsRoomInAndForContainers) {
    Page page = pageOf({lane("one", 0), lane("two", 1), step("a", 440, 40, "one"), step("b", 0, 0, "two"),
                        frame("new", {0, 0, 120, 80}), step("c", 0, 0, "new"), step("lone", 0, 0, "one"),
                        frame("round", {0, 0, 120, 80}), step("old", 0, 600, "round")},
                       "a>b b>c");
    page.flow = Flow::Right;
    page = withPlaced(page, {"b", "new", "c", "lone", "round"});
    EXPECT_EQ(laneSetsOf(page).size(), 1);
    EXPECT_EQ(boxOf(page, "old").x(), 0);
}

TEST(PlaceMissing, SizesAShapeThatHasAPlace) {
    Page page = pageOf({step("a", 0, 0), step("b", 0, 110)}, "a>b");
    page.shapes[0].label = QString("many words ").repeated(30);
    page = withPlaced(page, {}, {"a"});
    EXPECT_EQ(boxOf(page, "a").topLeft(), QPointF(0, 0));
    EXPECT_GT(boxOf(page, "a").height(), 60);
}

TEST(ListTree, FollowsIndentsAndDropsBullets) {
    const Page page =
        treeOfList("Chief\r\n\t- Sales\n\n\t\t1. North\n    * Works", Flow::Down).value_or(Page());
    QStringList links;
    for (const Connector& connector : page.connectors)
        links.append(page.shapes[connector.from.shape.value_or("").toInt()].label + u'>' +
                     page.shapes[connector.id.toInt()].label);
    EXPECT_EQ(links.join(u' ').toStdString(), "Chief>Sales Sales>North Chief>Works");
    expectSound(page);
    EXPECT_FALSE(treeOfList("two lines\nof prose", Flow::Down));
}

} // namespace
} // namespace elbowroom
