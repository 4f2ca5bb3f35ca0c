#include "base/polyline.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "scene/page_router.h"
#include "support/pages.h"

#include <gtest/gtest.h>

#include <cmath>

namespace elbowroom {
namespace {

TEST(Outline, EveryKindFillsItsBoxAndHoldsItsLabelArea) {
    for (int number = 0; number <= static_cast<int>(Kind::Container); ++number) {
        const Shape shape = pages::box("a", {0, 0, 130, 70}, static_cast<Kind>(number));
        const QRectF bounds = QPolygonF(outline(shape)).boundingRect();
        EXPECT_NEAR(bounds.width(), 130, 1e-3) << number;
        EXPECT_NEAR(bounds.height(), 70, 1e-3) << number;
        const QRectF area = grownBy(labelArea(shape), -1);
        for (const QPointF point :
             {QPointF(area.left(), area.center().y()), {area.center().x(), area.bottom()}})
            EXPECT_TRUE(outlineContains(shape, point)) << number;
    }
}

TEST(Outline, AnEllipseIsAccurateAtAnySize) {
    for (const double radius : {5.0, 60.0, 4000.0}) {
        const QList<QPointF> polygon =
            outline(pages::box("a", {0, 0, 2 * radius, 2 * radius}, Kind::Ellipse));
        for (qsizetype index = 0; index < polygon.size(); ++index) {
            const QPointF middle = (polygon[index] + polygon[(index + 1) % polygon.size()]) / 2;
            EXPECT_NEAR(std::hypot(middle.x() - radius, middle.y() - radius), radius, 0.1);
        }
    }
}

TEST(Outline, PortsLieOnTheOutlineAndNotOnTheBox) {
    const Shape diamond = pages::box("a", {100, 200, 120, 80}, Kind::Decision);
    EXPECT_EQ(portPosition(diamond, Side::Right, 0.5), QPointF(220, 240));
    EXPECT_EQ(portPosition(diamond, Side::Top, 0.25), QPointF(130, 220));
    EXPECT_EQ(portPosition(diamond, Side::Bottom, 1), QPointF(220, 240));
    EXPECT_EQ(portPosition(pages::box("b", {0, 0, 120, 60}, Kind::Data), Side::Left, 0.5), QPointF(10, 30));
    EXPECT_EQ(portPosition(pages::box("c", {0, 0, 120, 60}), Side::Right, 0), QPointF(120, 0));
}

TEST(ResolvedStyle, TextTurnsLightOnADarkFillUnlessItLiesOutside) {
    Shape shape = pages::box("a", {0, 0, 120, 60});
    EXPECT_TRUE(isDark(resolvedStyle(shape).fontColor));
    shape.style.edit().fill = Colour{0x102040};
    EXPECT_FALSE(isDark(resolvedStyle(shape).fontColor));
    shape.style.edit().labelPlace = LabelPlace::Below;
    EXPECT_TRUE(isDark(resolvedStyle(shape).fontColor));
}

TEST(PageRouter, GivesEachShapeItsRoleAndOutline) {
    Shape shape = pages::box("a", {1, 2, 120, 60});
    EXPECT_EQ(toRouting(shape), (routing::Shape{.box = {1, 2, 120, 60}}));
    shape.kind = Kind::Decision;
    EXPECT_TRUE(toRouting(shape).pointed);
    EXPECT_EQ(toRouting(shape).outline.size(), 4U);
    shape.kind = Kind::Container;
    EXPECT_EQ(toRouting(shape).role, routing::Role::Container);
    shape.group = true;
    EXPECT_EQ(toRouting(shape).role, routing::Role::Ghost);
}

TEST(Polyline, APlaceLeadsBackToThePointThatItCameFrom) {
    const QPolygonF route({{0, 0}, {100, 0}, {100, 100}});
    const RoutePlace place = placeNearest(route, {90, 50});
    EXPECT_DOUBLE_EQ(place.along, 0.75);
    EXPECT_DOUBLE_EQ(place.beside, 10);
    EXPECT_EQ(pointAt(route, place), QPointF(90, 50));
}

TEST(Polyline, RepeatedAndCollinearPointsAreNoBends) {
    EXPECT_EQ(bendCount(QPolygonF({{0, 0}, {20, 0}, {20, 0}, {40, 0}, {40, 30}, {0, 30}})), 2);
}

} // namespace
} // namespace elbowroom
