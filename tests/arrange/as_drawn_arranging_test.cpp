#include "arrange/as_drawn_arranging.h"
#include "arrange/make_room.h"
#include "arrange/phases.h"
#include "base/axis.h"
#include "plans.h"
#include "scene/footprint.h"

#include <random>

namespace elbowroom {
namespace {

using namespace plans;

/// A frame with a title round "ask" and "do", a loose arrow from "do" to "end", a loop that ends on a line,
/// and a free "Yes".
Page drawnChart() {
    Page page = pageOf({pages::box("frame", {-60, -60, 300, 360}), step("ask", 0, 0), step("do", 7, 200),
                        step("end", 0, 400), pages::box("title", {-55, -55, 60, 20}, Kind::Text, "Office"),
                        pages::box("yes", {62, 80, 40, 20}, Kind::Text, "Yes")},
                       "ask>do");
    page.connectors[0].route = RouteStyle::Straight;
    page.connectors << pages::line("loose", {67, 262}, {60, 396})
                    << pages::line("loop", {120, 430}, {64, 150});
    page.connectors.last().via = {{400, 430}, {400, 150}};
    return page;
}

void expectSameMeaning(const Page& page) {
    const Page read = withEndsOnShapes(readAsDrawn(page).page);
    QStringList links;
    for (const Connector& connector : read.connectors)
        links << connector.from.shape.value_or("?") + u'>' + connector.to.shape.value_or("?") +
                     connector.labels.value(0).text;
    EXPECT_EQ(links.join(u' ').toStdString(), "ask>doYes do>end end>do");
    EXPECT_EQ(read.shapes[0].label, "Office");
    EXPECT_EQ(page.shapes[0].kind, Kind::Process);
    EXPECT_TRUE(boxOf(page, "frame").contains(boxOf(page, "ask") | boxOf(page, "do")));
    EXPECT_FALSE(boxOf(page, "frame").intersects(boxOf(page, "end")));
}

TEST(ArrangingAsDrawn, EachCommandKeepsWhatTheChartSays) {
    expectSameMeaning(drawnChart());
    const Arranged laidOut = layOutAsDrawn(drawnChart(), {}, {.flow = Flow::Right});
    expectSameMeaning(laidOut.page);
    EXPECT_LT(boxOf(laidOut.page, "do").right(), boxOf(laidOut.page, "end").left());
    EXPECT_EQ(laidOut.page.connectors[2].to.shape, "do");
    EXPECT_TRUE(laidOut.inferred.contains("glued"));
    const Page tidy = tidyAsDrawn(drawnChart(), {}).page;
    expectSameMeaning(tidy);
    EXPECT_EQ(boxOf(tidy, "do").x(), 0);
    EXPECT_EQ(boxOf(tidy, "frame"), boxOf(drawnChart(), "frame"));
    const Page rerouted = rerouteAsDrawn(drawnChart(), {}).page;
    expectSameMeaning(rerouted);
    EXPECT_TRUE(rerouted.connectors[2].via.isEmpty());
    EXPECT_EQ(boxOf(rerouted, "do").x(), 7);
}

TEST(ArrangingAsDrawn, TidyStoresNothingAboutWhatItLeavesInPlace) {
    Page page = drawnChart();
    page.shapes[2].box.moveLeft(0);
    page.connectors[1].from.point.setX(60);
    const Arranged tidy = tidyAsDrawn(page, {});
    EXPECT_TRUE(tidy.page == page);
    EXPECT_EQ(tidy.inferred, "");
}

TEST(ArrangingAsDrawn, TidyKeepsFootprintsApartAndInTheirContainer) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&](int end) { return static_cast<int>(random() % end); };
        Page page = pageOf({frame("box", {0, 0, 500, 400})});
        for (int i = 0; i < 7; ++i) {
            Shape& shape =
                page.shapes.emplaceBack(step(QString::number(i), below(380), 30 + below(300), "box"));
            shape.label = "A caption";
            shape.pose.rotation = i % 2 == 0 ? below(180) : 0;
            shape.style.edit().labelPlace = i % 3 == 0 ? LabelPlace::Below : LabelPlace::Inside;
        }
        page = tidyAsDrawn(page, {}).page;
        for (Shape& shape : page.shapes)
            shape.box = footprintOf(shape).adjusted(0.1, 0.1, -0.1, -0.1);
        expectSound(page);
    }
}

/// Two lanes by two phases. "a" and "b" are in the first phase, and "c" and "d" in the second.
Page phasedPool() {
    Page page = pageOf({lane("one", 0), lane("two", 1), frame("early", {28, -30, 332, 310}),
                        frame("late", {360, -30, 240, 310}), step("a", 50, 40, "one"),
                        step("b", 220, 180, "two"), step("c", 400, 40, "one"), step("d", 400, 180, "two")},
                       "a>b b>c c>a");
    page.shapes[2].role = page.shapes[3].role = ContainerRole::Phase;
    page.flow = Flow::Right;
    return page;
}

void expectGrid(const Page& page) {
    for (const auto& [id, home, phase] :
         {std::tuple("a", "one", "early"), {"b", "two", "early"}, {"c", "one", "late"}, {"d", "two", "late"}})
        EXPECT_TRUE((boxOf(page, home) & boxOf(page, phase)).contains(boxOf(page, id))) << id;
    const QRectF phases = boxOf(page, "early") | boxOf(page, "late");
    EXPECT_EQ(phases.bottomRight(), (boxOf(page, "one") | boxOf(page, "two")).bottomRight());
    EXPECT_FALSE(boxOf(page, "early").intersects(boxOf(page, "late")));
}

TEST(Phases, HoldTheirStepsThroughLayoutInEveryDirection) {
    for (const Flow flow : {Flow::Right, Flow::Down, Flow::Left, Flow::Up}) {
        SCOPED_TRACE(static_cast<int>(flow));
        const Page page = layOutAsDrawn(phasedPool(), {}, {.flow = flow}).page;
        expectGrid(page);
        EXPECT_GT(QPointF::dotProduct(boxOf(page, "late").center() - boxOf(page, "early").center(),
                                      outward(downstreamSide(flow))),
                  0);
        expectGrid(layOutAsDrawn(page, {}, {.flow = Flow::Right}).page);
    }
    expectGrid(layOutAsDrawn(phasedPool(), {}, {.only = QSet<QString>{"a", "c"}}).page);
}

TEST(Phases, GrowRoundAStepThatIsInserted) {
    Page page = phasedPool();
    EXPECT_TRUE(tidyAsDrawn(page, {}).page == page);
    page.shapes << step("new", 130, 180, "two");
    page = withChange(page, makeRoom(page, {"new", boxOf(page, "new"), Side::Right}));
    expectGrid(page);
    EXPECT_TRUE(boxOf(page, "early").contains(boxOf(page, "new")));
    EXPECT_FALSE(boxOf(page, "b").intersects(boxOf(page, "new")));
}

TEST(MakeRoom, StretchesOnceForManyShapes) {
    const Page page = pages::lattice(10, 10);
    FloorPlan plan(page);
    QList<std::pair<int, QRectF>> boxes;
    for (int i = 0; i < plan.size(); ++i)
        boxes.emplaceBack(i, plan.box(i).adjusted(-50, -50, 50, 50));
    stretchForAll(plan, boxes);
    const Page stretched = withChange(page, plan.change());
    expectSound(stretched);
    EXPECT_EQ(boxOf(stretched, "9,9"), QRectF(2650, 1840, 220, 160));
}

TEST(MakeRoom, KeepsPhasesWhenItStretches) {
    const Page page = phasedPool();
    FloorPlan plan(page);
    QList<std::pair<int, QRectF>> boxes;
    for (int i = 4; i < plan.size(); ++i)
        boxes.emplaceBack(i, plan.box(i).adjusted(-50, -50, 50, 50));
    stretchForAll(plan, boxes);
    expectGrid(withChange(page, plan.change()));
}

} // namespace
} // namespace elbowroom
