#include "editor/editing.h"
#include "editor/edits/appearance.h"
#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/labels.h"
#include "editor/edits/splicing.h"
#include "editor/queries/family.h"
#include "model/end_labels.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

using pages::box;
using pages::link;
using Chart = Editing;

TEST_F(Chart, BranchesOnOneSideFanOutIntoFreeSpace) {
    start({box("a", {0, 0, 120, 60})});
    QList<QPointF> corners;
    for (int branch = 0; branch < 3; ++branch)
        edit([&] { addConnectedShape(document, "a", Side::Bottom); });
    for (const Shape& shape : document.page().shapes)
        corners << shape.box.topLeft();
    EXPECT_EQ(corners, (QList<QPointF>{{0, 0}, {-160, 110}, {0, 110}, {160, 110}}));
    EXPECT_EQ(links(), "a>s2 a>s3 a>s4");
}

TEST_F(Chart, ANewStepLandsWithinTheNextLaneAndALaneGetsALane) {
    Shape lane = box("lane", {0, 0, 800, 140}, Kind::Container);
    lane.role = ContainerRole::Lane;
    lane.style.edit().titleBand = TitleBand::Left;
    start({lane, within("lane", box("a", {100, 20, 120, 60}))});
    QString second;
    QString step;
    edit([&] { second = addConnectedShape(document, "lane", Side::Bottom); });
    edit([&] { step = addConnectedShape(document, "a", Side::Bottom); });
    EXPECT_EQ(boxOf(second), QRectF(0, 140, 800, 140));
    EXPECT_EQ(boxOf(step), QRectF(100, 180, 120, 60));
    EXPECT_EQ(document.shape(step)->parent, second);
    edit([&] { second = addConnectedShape(document, "lane", Side::Bottom); });
    EXPECT_EQ(boxOf(second).top(), 140);
    EXPECT_EQ(boxOf(step).top(), 320);
}

TEST_F(Chart, ManyShapesChangeKindAtOnceWithoutOverlapping) {
    QList<Shape> shapes;
    for (int row = 0; row < 40; ++row)
        for (int column = 0; column < 50; ++column)
            shapes.append(box(QString::number(shapes.size()), {column * 160.0, row * 75.0, 120, 60},
                              Kind::Process, "Step"));
    start(shapes);
    edit([&] { setKind(document, idsOf(shapes), Kind::Decision); });
    for (const Shape& shape : document.page().shapes) {
        ASSERT_EQ(shape.kind, Kind::Decision);
        ASSERT_EQ(document.shapesIn(shape.box).size(), 1);
    }
}

TEST_F(Chart, APoolGrowsToHoldANewLane) {
    Shape lane = box("lane", {0, 30, 200, 600}, Kind::Container);
    lane.role = ContainerRole::Lane;
    start({box("pool", {0, 0, 200, 630}, Kind::Container), within("pool", lane)});
    edit([&] { addConnectedShape(document, "lane", Side::Right); });
    EXPECT_EQ(boxOf("pool"), QRectF(0, 0, 400, 630));
    EXPECT_EQ(document.membersOf("pool").size(), 2);
}

TEST_F(Chart, MultiplicitiesStayAtTheirShapesWhenARouteIsResetOrCut) {
    Connector connector = link("1", "a", "b");
    connector.labels = {{.text = "1"}, {.text = "many"}};
    placeAtEnd(connector.labels[0], true);
    placeAtEnd(connector.labels[1], false);
    const QList<Label> labels = connector.labels;
    resetRoute(connector);
    EXPECT_EQ(connector.labels, labels);
    start({box("a", {0, 0, 120, 60}), box("b", {0, 300, 120, 60})}, {connector});
    edit([&] { spliceShape(workspace, box({}, {0, 150, 120, 60}), "1"); });
    ASSERT_EQ(document.page().connectors.size(), 2);
    for (const Connector& half : document.page().connectors)
        EXPECT_EQ(half.labels, QList{labels[half.to.shape == "b" ? 1 : 0]});
}

TEST_F(Chart, SplicingPushesTheRestOfTheChartOn) {
    start({box("a", {0, 0, 120, 60}), box("b", {0, 110, 120, 60}), box("c", {200, 110, 120, 60}),
           box("alone", {600, 110, 120, 60})},
          {link("1", "a", "b", "yes"), link("2", "b", "c")});
    edit([&] { spliceShape(workspace, box({}, {5, 55, 120, 60}), "1"); });
    EXPECT_EQ(links(), "a>s5 b>c s5>b");
    EXPECT_EQ(document.connector("1")->labels.size(), 1);
    EXPECT_EQ(boxOf("s5"), QRectF(0, 110, 120, 60));
    EXPECT_EQ((QList{boxOf("b").y(), boxOf("c").y(), boxOf("alone").y()}), (QList<double>{220, 220, 110}));
}

TEST_F(Chart, AShapeGrowsForItsLabelAndShrinksBackUnlessSizedByHand) {
    const QString essay = QString("many words ").repeated(20);
    start({box("usual", {0, 0, 120, 60}), box("sized", {500, 0, 150, 70})});
    for (const QString id : {"usual", "sized"}) {
        const QRectF before = boxOf(id);
        edit([&] { setStyledLabel(document, {id}, shownText(essay, {})); });
        EXPECT_GT(boxOf(id).height(), before.height());
        EXPECT_EQ(boxOf(id).center(), before.center());
        EXPECT_EQ(sizeForLabel(*document.shape(id)), boxOf(id).size());
        edit([&] { setStyledLabel(document, {id}, shownText("short", {})); });
        EXPECT_EQ(boxOf(id) == before, id == "usual");
    }
}

TEST_F(Chart, CyclingKindsKeepsTheGapAndComesBackToTheStart) {
    start({box("a", {0, 0, 120, 60}), box("b", {0, 110, 120, 60}, Kind::Process, "Go")},
          {link("1", "a", "b")});
    document.select(Selection::ofShape("b"));
    const Page before = document.page();
    QSet<Kind> seen;
    while (!seen.contains(document.shape("b")->kind)) {
        seen.insert(document.shape("b")->kind);
        edit([&] { setKind(document, {"b"}, cycledKind(document.shape("b")->kind, 1)); });
        EXPECT_EQ(boxOf("b").top(), 110);
    }
    EXPECT_EQ(seen.size(), 12) << "every kind but the container";
    EXPECT_EQ(document.page(), before);
}

TEST_F(Chart, AnEmptiedConnectorLabelIsRemoved) {
    start({}, {pages::line("k", {0, 0}, {200, 0}, "yes")});
    edit([&] { setStyledLabel(document, {"k", true}, {}); });
    EXPECT_TRUE(document.connector("k")->labels.isEmpty());
}

TEST_F(Chart, APastedStyleBringsTheColoursOfItsKind) {
    start({box("a", {0, 0, 120, 80}, Kind::Decision), box("b", {200, 0, 120, 60})}, {link("k", "a", "b")});
    document.select(Selection::ofShape("a"));
    const CopiedStyle copied = *copyStyle(document);
    document.select({{"b"}, {"k"}});
    edit([&] { pasteStyle(document, copied); });
    EXPECT_EQ(resolvedStyle(*document.shape("b")), resolvedStyle(*document.shape("a")));
    EXPECT_EQ(document.connector("k")->style->stroke, resolvedStyle(*document.shape("a")).stroke);
    EXPECT_FALSE(document.connector("k")->style->fill);
}

TEST_F(Chart, ArrowKeysPreferTheConnectedNeighbour) {
    start({box("a", {0, 0, 100, 60}), box("stranger", {200, 0, 100, 60}), box("joined", {320, 0, 100, 60})},
          {link("k", "a", "joined")});
    EXPECT_EQ(neighbourOf(document, "a", Side::Right), "joined");
    EXPECT_EQ(neighbourOf(document, "stranger", Side::Left), "a");
    EXPECT_FALSE(neighbourOf(document, "a", Side::Left));
}

TEST_F(Chart, ArrowKeysGoAlongARowOfSiblingsAndDownToAChild) {
    start({box("top", {300, 0, 100, 60}), box("a", {0, 110, 100, 60}), box("b", {600, 110, 100, 60}),
           box("child", {440, 220, 100, 60})},
          {link("1", "top", "a"), link("2", "top", "b"), link("3", "b", "child")});
    EXPECT_EQ(neighbourOf(document, "b", Side::Left), "a");
    EXPECT_EQ(neighbourOf(document, "b", Side::Bottom), "child");
    EXPECT_EQ(neighbourOf(document, "b", Side::Top), "top");
}

} // namespace
} // namespace elbowroom
