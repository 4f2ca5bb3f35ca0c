#include "render/connector_painter.h"
#include "render/route_path.h"
#include "render/shape_painter.h"
#include "support/pages.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

template <typename Paint>
QImage paintedImage(const Paint& paint) {
    QImage image(240, 160, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QRectF inkedArea(const QImage& image) {
    QRect area;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                area |= QRect(x, y, 1, 1);
    return area;
}

const ConnectorGeometry elbowLayout{.points = QPolygonF({{40, 40}, {140, 40}, {140, 120}})};

TEST(ShapePainter, EveryKindLooksDifferentAndKeepsWithinItsBounds) {
    QList<QImage> seen;
    for (int number = 0; number <= static_cast<int>(Kind::Container); ++number) {
        Shape shape =
            pages::box("a", {80, 60, 80, 40}, static_cast<Kind>(number), "a\nlabel\ntoo\ntall\nfor\nit");
        shape.style.edit().strokeWidth = 5;
        if (shape.kind != Kind::Text)
            shape.style.edit().stroke = Colour{0x808080};
        shape.style.edit().fill = noColour;
        const QImage image = paintedImage([&](QPainter& painter) { paintShape(painter, shape); });
        EXPECT_TRUE(paintedBounds(shape).contains(inkedArea(image))) << number;
        EXPECT_FALSE(seen.contains(image)) << number;
        seen.append(image);
    }
}

TEST(ShapePainter, DrawsNoGroupAndNoTextThatIsTooSmallToRead) {
    Shape shape = pages::box("a", {20, 20, 120, 60}, Kind::Text, "words");
    const auto inked = [&](double zoom, double scaleFactor = 1) {
        QImage image(240, 160, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(scaleFactor);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(zoom, zoom);
        paintShape(painter, shape, detailAt(deviceScale(painter)));
        return !inkedArea(image).isEmpty();
    };
    EXPECT_TRUE(inked(1));
    EXPECT_FALSE(inked(0.3));
    EXPECT_TRUE(inked(0.3, 2));
    shape.style.edit().fontSize = 36;
    EXPECT_TRUE(inked(0.15));
    shape = {.kind = Kind::Container, .box = shape.box, .group = true};
    EXPECT_FALSE(inked(1));
}

TEST(ConnectorPainter, EveryArrowLooksDifferentAndStopsAtTheEnd) {
    QList<QImage> seen;
    for (int number = 0; number <= static_cast<int>(Arrow::Cross); ++number) {
        Connector connector;
        connector.style.edit().startArrow = connector.style.edit().endArrow = static_cast<Arrow>(number);
        connector.style.edit().strokeWidth = 3;
        const QImage image =
            paintedImage([&](QPainter& painter) { paintConnectorLine(painter, connector, elbowLayout); });
        EXPECT_TRUE(lineBounds(connector, elbowLayout).contains(inkedArea(image))) << number;
        EXPECT_NEAR(inkedArea(image).bottom(), 119, 1) << number;
        EXPECT_FALSE(seen.contains(image)) << number;
        seen.append(image);
    }
}

TEST(ConnectorPainter, ABlockedRouteIsRedEvenIfItsLineIsInvisible) {
    Connector connector;
    connector.style.edit().stroke = noColour;
    ConnectorGeometry blocked = elbowLayout;
    blocked.status = routing::Status::Blocked;
    const QColor colour = paintedImage([&](QPainter& painter) {
                              paintConnectorLine(painter, connector, blocked);
                          }).pixelColor(42, 40);
    EXPECT_GT(colour.red(), 3 * colour.green());
}

TEST(RoutePath, RoundsCornersAndHopsOnceOverLinesThatLieClose) {
    ConnectorGeometry layout = elbowLayout;
    layout.jumps = {{0, 30}, {0, 38}};
    const QPainterPath path =
        routePath(layout, {.rounded = true}, layout.points.first(), layout.points.last());
    const QPainterPath line = QPainterPathStroker(QPen(Qt::black, 1)).createStroke(path);
    EXPECT_TRUE(line.contains(QPointF(60, 40)));
    EXPECT_FALSE(line.contains(QPointF(74, 40)));
    EXPECT_TRUE(line.contains(QPointF(74, 35)));
    EXPECT_FALSE(line.contains(QPointF(140, 40)));
    EXPECT_EQ(path.currentPosition(), layout.points.last());
}

} // namespace
} // namespace elbowroom
