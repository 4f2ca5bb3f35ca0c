#include "base/polyline.h"
#include "model/drawing_order.h"
#include "model/names.h"
#include "model/outline.h"
#include "model/visibility.h"
#include "support/pages.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace elbowroom {
namespace {

double distanceToBorder(const Shape& shape, QPointF point) {
    QPolygonF border = QPolygonF(outline(shape)).translated(boundsOf(shape).topLeft());
    border.append(border.first());
    return QLineF(pointAt(border, {.along = placeNearest(border, point).along}), point).length();
}

TEST(ShapeTypes, EveryEntryIsSoundAndIsFoundByItsNames) {
    for (const Kind kind : allKinds()) {
        const ShapeType& type = typeOf(kind);
        SCOPED_TRACE(type.name);
        EXPECT_EQ(kindNamed(type.name), kind);
        for (const std::string_view path : {type.body, type.lines, type.dashes, type.solid})
            EXPECT_TRUE(parsePath(path));
        EXPECT_EQ(parsePath(type.text).value_or(Path()).steps.size(), 2);
        for (const QString& name : QString::fromUtf8(type.mermaid).split(u' ', Qt::SkipEmptyParts))
            EXPECT_EQ(kindInMermaid(name), kind);
        for (QString name : QString::fromUtf8(type.drawio).split(u' ', Qt::SkipEmptyParts))
            EXPECT_EQ(kindInDrawio(name.replace(u'~', "mxgraph.")), kind);
        for (const QString& name : QString::fromUtf8(type.visio).split(u'|', Qt::SkipEmptyParts))
            EXPECT_EQ(kindInVisio(name.toUpper() + ".12"), kind);
        const Shape shape = pages::box("a", {{30, 40}, type.size}, kind);
        EXPECT_TRUE(grownBy(shape.box, 1e-6).contains(labelArea(shape)));
        EXPECT_FALSE(labelArea(shape).isEmpty());
    }
}

TEST(ShapeTypes, TheNamedKindsKeepTheirPlaces) {
    using enum Kind;
    std::string names;
    for (const Kind kind : {Process, Rounded, Terminator, Decision, Data, Document, Subroutine, Database,
                            Preparation, Ellipse, Note, Text, Container, Image, Junction, Table})
        names += std::string(nameOf(kind)) + ' ';
    EXPECT_EQ(names,
              "process rounded terminator decision data document subroutine database preparation ellipse "
              "note text container image junction table ");
}

TEST(ShapeTypes, PortsLieOnTheOutlineInAnyPose) {
    std::mt19937 random(11);
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    for (const Kind kind : allKinds()) {
        Shape shape = pages::box("a", {50, 70, 20.0 + below(200), 20.0 + below(200)}, kind);
        shape.pose = {below(4), below(2) == 0, below(2) == 0, static_cast<double>(below(360))};
        for (const Side side : {Side::Left, Side::Right, Side::Top, Side::Bottom})
            EXPECT_LT(distanceToBorder(shape, portPosition(shape, side, 0.5)), 0.01) << nameOf(kind);
    }
}

TEST(ShapeTypes, TurnsFlipsAndRotationMoveTheOutline) {
    Shape shape = pages::box("a", {0, 0, 120, 60}, kindNamed("triangle").value());
    EXPECT_EQ(outline(shape), (QList<QPointF>{{0, 0}, {120, 30}, {0, 60}}));
    shape.pose = {.flipH = true};
    EXPECT_EQ(outline(shape), (QList<QPointF>{{120, 0}, {0, 30}, {120, 60}}));
    shape.pose = {.turns = 1};
    EXPECT_EQ(outline(shape), (QList<QPointF>{{120, 0}, {60, 60}, {0, 0}}));
    shape.pose = {.rotation = 90};
    EXPECT_EQ(boundsOf(shape), QRectF(30, -30, 60, 120));
    EXPECT_EQ(portPosition(shape, Side::Bottom, 0.5), QPointF(60, 90));
}

TEST(ShapeTypes, AnOwnDrawingGivesTheOutlineIfItFillsTheBox) {
    Shape shape = pages::box("a", {0, 0, 100, 50});
    shape.art.edit().drawing = {.figures = {{parsePath("M.5,0 1,1 0,1 Z").value()}}};
    EXPECT_EQ(outline(shape), (QList<QPointF>{{50, 0}, {100, 50}, {0, 50}}));
    shape.art.edit().drawing = {.figures = {{parsePath("O.4,0 .6,.2").value()}}};
    EXPECT_EQ(outline(shape), (QList<QPointF>{{0, 0}, {100, 0}, {100, 50}, {0, 50}}));
}

TEST(Paths, RefuseMalformedText) {
    for (const char* text : {"M0", "M0,0 L", "A1,1", "M0,0 1,x", "M nan,0", "M1e300,0", "m0,0", "M0,0 Z Z 1"})
        EXPECT_FALSE(parsePath(text)) << text;
}

TEST(Paths, AnArcTakesTheSideAndTheWayThatItsFlagsAskFor) {
    const auto boundsOfArc = [](bool large, bool clockwise) {
        Path path;
        path.moveTo({0, 0});
        path.arcTo({50, 50}, 30, large, clockwise, {60, 0});
        return QPolygonF(firstPolygon(path)).boundingRect();
    };
    EXPECT_NEAR(boundsOfArc(false, true).top(), -10, 0.1);
    EXPECT_NEAR(boundsOfArc(true, true).top(), -90, 0.1);
    EXPECT_NEAR(boundsOfArc(false, false).bottom(), 10, 0.1);
    EXPECT_NEAR(boundsOfArc(true, false).bottom(), 90, 0.1);
}

TEST(DrawingOrder, AnyOrderThatIsSetIsTheOrderThatIsRead) {
    Page page = {.shapes = {pages::box("a", {}), pages::box("b", {}), pages::box("c", {})},
                 .connectors = {pages::link("j", "a", "b"), pages::link("k", "b", "c")}};
    const auto ids = [&](const QList<ZIndex>& order) {
        std::string text;
        for (const ZIndex item : order)
            text += (item.isConnector ? page.connectors[item.position].id : page.shapes[item.position].id)
                        .toStdString();
        return text;
    };
    EXPECT_EQ(ids(drawingOrder(page)), "abcjk");
    std::mt19937 random(5);
    for (int round = 0; round < 30; ++round) {
        QList<ZIndex> order = drawingOrder(page);
        std::shuffle(order.begin(), order.end(), random);
        const std::string wanted = ids(order);
        setDrawingOrder(page, order);
        EXPECT_EQ(ids(drawingOrder(page)), wanted);
    }
}

TEST(ShownPage, LeavesOutWhatIsHiddenAndEndsConnectorsAtACollapsedContainer) {
    Page page{.shapes = {pages::box("box", {}, Kind::Container), pages::box("in", {}), pages::box("also", {}),
                         pages::box("out", {}), pages::box("note", {})},
              .connectors = {pages::link("inner", "in", "also"), pages::link("across", "out", "in"),
                             pages::link("remark", "note", "out")},
              .layers = {{.id = "main"}, {.id = "notes"}}};
    page.shapes[1].parent = page.shapes[2].parent = "box";
    page.shapes[4].extras.edit().layer = "notes";
    EXPECT_EQ(shownPage(page), page);

    page.shapes[0].collapsed = true;
    page.layers[1].visible = false;
    const Page shown = shownPage(page);
    EXPECT_EQ(shown.shapes, (QList{page.shapes[0], page.shapes[3]}));
    EXPECT_EQ(shown.connectors, QList{pages::link("across", "out", "box")});
}

TEST(CopyOnWrite, ACopyIsUntouchedByAnEdit) {
    CopyOnWrite<Extras> one = Extras{.link = "a"};
    const CopyOnWrite<Extras> copy = one;
    one.edit().link.clear();
    EXPECT_EQ(copy->link, "a");
    EXPECT_EQ(one, CopyOnWrite<Extras>());
}

} // namespace
} // namespace elbowroom
