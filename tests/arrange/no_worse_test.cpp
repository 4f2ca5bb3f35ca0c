// Each command must leave a chart no worse than its author drew it.

#include "arrange/as_drawn_arranging.h"
#include "arrange/rerouting.h"
#include "base/polyline.h"
#include "model/end_labels.h"
#include "model/proximity.h"
#include "plans.h"
#include "scene/page_routes.h"

namespace elbowroom {
namespace {

using namespace plans;

QPolygonF routeOf(const Page& page, const QString& connector) {
    return routesOn(page, {}, {}).value(connector);
}

/// Two diamonds with a shape drawn on each, and a straight line between those that slopes a little.
Page twoPictures() {
    Page page = pageOf({pages::box("left", {0, 0, 400, 400}, Kind::Decision),
                        pages::box("right", {700, 100, 400, 400}, Kind::Decision), step("a", 140, 170),
                        step("b", 840, 270)},
                       "a>b");
    page.connectors[0].route = RouteStyle::Straight;
    return page;
}

Page laidOutTangle(const QList<Shape>& locked = {}) {
    Page page = pageOf({step("hub", 0, 0), step("a", 0, 200), step("b", 200, 200), step("c", 400, 200)},
                       "hub>a a>hub hub>b b>hub hub>c c>hub");
    for (qsizetype i = 0; i < page.connectors.size(); ++i)
        page.connectors[i].labels = {{QString(4 + 3 * i, u'n')}};
    page.layers = {{.id = "free"}, {.id = "locked", .locked = true}};
    page.shapes += locked;
    return layOutAsDrawn(page, {}, {Flow::Down}, {}).page;
}

TEST(NoWorse, TidyLeavesTheRoutesThatLayoutHasDrawn) {
    Page page = laidOutTangle();
    page.shapes[3].box.adjust(0, 0, 10, 6);
    ASSERT_FALSE(page.connectors.at(4).keptRoute.isEmpty());
    EXPECT_TRUE(tidyAsDrawn(page, {}, {}, {}).page == page);
}

TEST(NoWorse, LayoutDrawsNoRouteThroughALockedShape) {
    const QList<QPointF> route = laidOutTangle().connectors.at(0).keptRoute;
    ASSERT_GE(route.size(), 3);
    const Page page = laidOutTangle({{.id = "stone",
                                      .box = centredAt(route[route.size() / 2], {8, 8}),
                                      .extras = Extras{.layer = "locked"}}});
    for (const Connector& connector : page.connectors)
        EXPECT_FALSE(runsThrough(routeOf(page, connector.id), closedOutline(page.shapes.last()), 0));
}

TEST(NoWorse, RerouteKeepsAnEndNearTheCornerOfALargeShape) {
    Page page = pageOf({pages::box("system", {200, 0, 400, 400}), step("device", 0, 500)}, "device>system");
    page.connectors[0].route = RouteStyle::Straight;
    page.connectors[0].keptRoute = {{100, 500}, {200, 395}};
    EXPECT_GT(routeOf(rerouteAsDrawn(page, {}).page, "device>system").last().y(), 300);
}

TEST(NoWorse, LayoutKeepsTheDrawnOrderOfLinksThatPointBothWays) {
    Page page = pageOf({step("top", 0, 0), step("a", 0, 120), step("b", 0, 240), step("c", 0, 360),
                        step("beside", 200, 360)},
                       "a>top a>b b>c c>beside");
    for (const int link : {0, 3})
        page.connectors[link].style.edit().startArrow = Arrow::Filled;
    page = layOutAsDrawn(page, {}).page;
    EXPECT_LT(boxOf(page, "top").bottom(), boxOf(page, "a").top());
    EXPECT_EQ(boxOf(page, "beside").top(), boxOf(page, "c").top());
    EXPECT_EQ(page.connectors[0].from.shape, "a");
    EXPECT_EQ(bendCount(routeOf(page, "a>top")), 0);
}

TEST(NoWorse, LayoutKeepsTheRowsOfALoopThatReadsBetterAsDrawn) {
    Page page = pageOf({step("start", 0, -240), step("greet", 0, -120), step("read", 0, 0),
                        pages::box("ask", {0, 120, 120, 60}, Kind::Decision), step("form", 200, 120),
                        step("card", 200, 0), step("lend", 0, 240), step("end", 0, 360)},
                       "start>greet greet>read read>ask ask>form form>card card>read ask>lend lend>end");
    page = layOutAsDrawn(page, {}).page;
    EXPECT_EQ(boxOf(page, "card").top(), boxOf(page, "read").top());
    for (const QPolygonF& route : routesOn(page, {}, {}))
        EXPECT_EQ(bendCount(route), 0);
}

TEST(NoWorse, TidyCarriesANoteThatIsStuckToAStep) {
    Page page = pageOf({step("a", 0, 0), step("b", 8, 120), step("c", 0, 240),
                        pages::box("note", {118, 110, 100, 80}, Kind::Note, "Mind this")},
                       "a>b b>c");
    page = tidyAsDrawn(page, {}).page;
    EXPECT_EQ(boxOf(page, "b").left(), 0);
    EXPECT_EQ(boxOf(page, "note").topLeft(), QPointF(110, 110));
}

TEST(NoWorse, TidyDoesNotShrinkAContainerThatLooksLikeAPlainFrame) {
    Page page = pageOf({frame("box", {0, 0, 400, 200}), step("a", 20, 70), step("b", 200, 70)}, "a>b");
    page.shapes[0].style.edit().titleBand = TitleBand::None;
    EXPECT_TRUE(tidyAsDrawn(page, {}).page == page);
}

TEST(NoWorse, LinesAtPicturesKeepTheirAngles) {
    Page nearlyLevel = twoPictures();
    nearlyLevel.shapes << step("other", 1300, 275);
    for (const Page& page : {layOutAsDrawn(twoPictures(), {}).page, tidyAsDrawn(nearlyLevel, {}).page,
                             rerouteAsDrawn(twoPictures(), {}).page})
        EXPECT_EQ(page.connectors[0].route, RouteStyle::Straight);
    EXPECT_EQ(rerouteAsDrawn(twoPictures(), {}, QSet<QString>{"a>b"}).page.connectors[0].route,
              RouteStyle::Orthogonal);
}

TEST(NoWorse, RerouteKeepsTheFlowAndTheSidesOfAChartThatTurnsRound) {
    Page page = pageOf(
        {step("a", 0, 0), step("b", 0, 300), step("c", 300, 300), step("d", 300, 150), step("e", 300, 0)},
        "a>b b>c c>d d>e");
    page.flow = Flow::Down;
    for (Connector& connector : page.connectors)
        connector.route = RouteStyle::Straight;
    const Arranged rerouted = rerouteAsDrawn(page, {});
    EXPECT_EQ(rerouted.page.flow, Flow::Down);
    EXPECT_TRUE(rerouted.inferred.contains("sides"));
    EXPECT_FALSE(rerouted.page.connectors[0].from.side);
    for (const QPolygonF& route : routesOn(rerouted.page, {}, {}))
        EXPECT_EQ(bendCount(route), 0);
    EXPECT_TRUE(rerouteAsDrawn(rerouted.page, {}).page == rerouted.page);
}

TEST(NoWorse, ALoopThatLooksLikeAnArrowStaysFlat) {
    Page page = pageOf({step("sample", 100, 0)}, "sample>sample");
    page.connectors[0].keptRoute = {{100, 30}, {20, 30}, {100, 30}};
    const QRectF bounds = routeOf(rerouteAsDrawn(page, {}).page, "sample>sample").boundingRect();
    EXPECT_LT(bounds.height(), 1);
    EXPECT_EQ(bounds.right(), 100);
}

TEST(NoWorse, MultiplicitiesStayAtTheirEnds) {
    Page page =
        pageOf({step("a", 0, 0), step("b", 0, 300), pages::box("one", {64, 62, 20, 20}, Kind::Text, "1"),
                pages::box("copy", {60, 300, 1, 1}, Kind::Text, "0..n")},
               "a>b");
    page.connectors[0].keptRoute = {{60, 60}, {60, 300}};
    page.connectors[0].labels = {{.text = "0..n", .along = 0.9}};
    page = layOutAsDrawn(page, {}, {.flow = Flow::Right}).page;
    EXPECT_EQ(page.shapes.size(), 2);
    const PlacedTexts texts(page.connectors[0]);
    EXPECT_EQ((texts.start + u'|' + texts.middle + u'|' + texts.end).toStdString(), "1||0..n");
}

TEST(NoWorse, AnAnswerIsLabelledBeforeAnotherConnectorJoinsIt) {
    Page page = pageOf(
        {pages::box("ask", {0, 0, 120, 60}, Kind::Decision), step("aside", 200, 0), step("next", 0, 160)},
        "ask>next ask>aside aside>next");
    page.connectors[0].labels = {{.text = "no", .along = 0.7}};
    page.connectors[0].keptRoute = {{60, 60}, {60, 160}};
    page.connectors[2].to = {.point = {60, 80}, .connector = "ask>next"};
    Page askew = page;
    askew.shapes[2].box.translate(6, 0);
    askew.connectors[0].keptRoute.last().rx() += 6;
    for (const Page& arranged : {rerouteAsDrawn(page, {}).page, tidyAsDrawn(askew, {}).page}) {
        PageRoutes routes(arranged, {});
        routes.update({});
        EXPECT_LT(routes.connector("ask>next").labels[0].bottom() + 5,
                  routes.connector("aside>next").points.last().y());
    }
}

TEST(NoWorse, LabelsKeepOffLargeArrowheadsAndOffTheBarOfAMerge) {
    Page page = pageOf({step("whole", 200, 0), step("a", 0, 140), step("b", 200, 140), step("c", 400, 140)},
                       "a>whole b>whole c>whole");
    page.flow = Flow::Up;
    page.trunks = true;
    for (Connector& connector : page.connectors) {
        connector.style.edit().startArrow = Arrow::Diamond;
        connector.style.edit().startArrowSize = 20;
        connector.labels = {{.text = "Relation"}, {.text = "1", .along = 1}};
    }
    PageRoutes routes(rerouteAsDrawn(page, {}).page, {});
    routes.update({});
    EXPECT_FALSE(routes.connector("b>whole").labels[0].intersects({254, 120, 12, 20}));
    EXPECT_LT(routes.connector("c>whole").labels[1].bottom(), routes.connector("c>whole").points[1].y());
}

TEST(NoWorse, LabelsKeepAwayFromWhereSlantedLinesCross) {
    Page page =
        pageOf({step("a", 0, 0), step("b", 600, 300), step("c", 0, 300), step("d", 600, 0)}, "a>b c>d");
    page.connectors[0].route = page.connectors[1].route = RouteStyle::Straight;
    page.connectors[0].labels = {{.text = "x"}};
    PageRoutes routes(page, {});
    routes.update({});
    EXPECT_FALSE(routes.connector("a>b").labels[0].intersects({330, 150, 60, 60}));
}

TEST(NoWorse, LabelsMayLieInTheEmptyCornersOfAPicture) {
    Page page = twoPictures();
    page.connectors = {{.id = "past",
                        .from = {.point = {300, 20}},
                        .to = {.point = {500, 20}},
                        .route = RouteStyle::Straight,
                        .labels = {{.text = "x"}}}};
    PageRoutes routes(page, {});
    routes.update({});
    EXPECT_EQ(routes.connector("past").labels[0].center(), QPointF(400, 20));
}

TEST(NoWorse, TidyKeepsEdgesThatAreExactlyInLine) {
    const Page page = tidyAsDrawn(pageOf({pages::box("wide", {0, 0, 300, 60}), step("flush", 0, 120),
                                          step("b", 6, 240), step("c", 6, 360)},
                                         "flush>b b>c"),
                                  {})
                          .page;
    for (const Shape& shape : page.shapes)
        EXPECT_EQ(shape.box.left(), 0);
}

TEST(NoWorse, TidyLeavesARouteThatWasDrawnThroughAShapeBetweenPinnedEnds) {
    Page page = pageOf({step("a", 0, 0), step("b", 0, 120), step("c", 6, 240)}, "a>c b>c");
    page.connectors[0].keptRoute = {{30, 60}, {30, 210}, {96, 210}, {96, 240}};
    page.connectors[0].labels = {{.text = "far", .along = 0.5}};
    const Connector freed = tidyAsDrawn(page, {}).page.connectors[0];
    EXPECT_TRUE(freed.keptRoute.isEmpty());
    EXPECT_FALSE(freed.labels[0].along);
    page.connectors[0].from.side = Side::Bottom;
    page.connectors[0].to.side = Side::Top;
    EXPECT_TRUE(tidyAsDrawn(page, {}).page.connectors[0] == page.connectors[0]);
}

TEST(NoWorse, LayoutKeepsFootnotesBelowTheChart) {
    const Page page = layOutAsDrawn(pageOf({step("a", 0, 0), step("b", 200, 0), step("c", 400, 0),
                                            pages::box("note", {0, 140, 300, 20}, Kind::Text, "Runs daily")},
                                           "a>b b>c"),
                                    {}, {.flow = Flow::Down})
                          .page;
    EXPECT_GT(boxOf(page, "note").top(), boxOf(page, "c").bottom());
}

TEST(NoWorse, LayoutKeepsTheDirectionOfALevelLink) {
    for (const double x : {-200, 200}) {
        Page page = pageOf({step("a", 0, 0), step("b", 0, 120), step("c", 0, 240), step("beside", x, 120)},
                           "a>b b>c b>beside");
        page.connectors[2].style.edit().endArrow = Arrow::None;
        page = layOutAsDrawn(page, {}).page;
        EXPECT_GT((boxOf(page, "beside").left() - boxOf(page, "b").left()) * x, 0);
    }
}

} // namespace
} // namespace elbowroom
