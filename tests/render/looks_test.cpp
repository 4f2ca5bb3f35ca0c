#include "model/names.h"
#include "render/arrowhead.h"
#include "render/picture.h"
#include "render/shape_painter.h"
#include "support/pages.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

constexpr Colour pureRed{0xff0000};
constexpr Colour pureBlue{0x0000ff};

template <class Draw>
QImage onWhite(const Draw& draw) {
    QImage image(260, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter);
    return image;
}

QImage imageOfShape(const Shape& shape) {
    return onWhite([&](QPainter& painter) { paintShape(painter, shape); });
}

Shape styledBox(const Style& style, Kind kind = Kind::Process) {
    return {.id = "a", .kind = kind, .box = {60, 60, 120, 80}, .style = style};
}

/// Whether nothing is painted outside the bounds that the canvas repaints.
bool keepsWithinBounds(const Shape& shape) {
    QImage image = imageOfShape(shape);
    QPainter(&image).fillRect(paintedBounds(shape).toAlignedRect(), Qt::white);
    return image == onWhite([](QPainter&) {});
}

TEST(Looks, EveryTypeKeepsWithinItsBoundsWhenRotatedAndShadowed) {
    for (const Kind kind : allKinds()) {
        Shape shape = styledBox({.strokeWidth = 4, .shadow = true}, kind);
        shape.label = "Label";
        shape.pose = {.turns = 1, .rotation = 30};
        EXPECT_TRUE(keepsWithinBounds(shape)) << nameOf(kind);
    }
}

TEST(Looks, EverySymbolAndEveryLineEndLooksDifferent) {
    QList<QImage> seen;
    for (std::size_t index = 0; index < namesOf<Symbol>.size(); ++index) {
        Shape shape = styledBox({}, kindNamed("startEvent").value());
        shape.art.edit().symbol = static_cast<Symbol>(index);
        EXPECT_FALSE(seen.contains(imageOfShape(shape))) << namesOf<Symbol>.at(index);
        seen.append(imageOfShape(shape));
    }
    for (int index = 0; index <= static_cast<int>(Arrow::ZeroOrMany); ++index) {
        const QImage image = onWhite([&](QPainter& painter) {
            Arrowhead(Arrow(index), {0, 50, 100, 50}, 1.5).paint(painter);
        });
        EXPECT_FALSE(seen.contains(image)) << nameOf(Arrow(index));
        seen.append(image);
    }
}

TEST(Looks, OpacitiesMultiplyAndAGradientRunsItsWay) {
    EXPECT_NEAR(imageOfShape(styledBox({.fill = pureRed, .opacity = 0.5F, .fillOpacity = 0.5F}))
                    .pixelColor(120, 100)
                    .green(),
                191, 1);
    const QImage faded =
        imageOfShape(styledBox({.fill = pureRed, .gradient = pureBlue, .gradientDirection = Flow::Left}));
    EXPECT_GT(faded.pixelColor(176, 100).red(), 240);
    EXPECT_GT(faded.pixelColor(64, 100).blue(), 240);
}

TEST(Looks, ALaneHasItsOwnBodyColourWithinRoundCorners) {
    const QImage image = imageOfShape(
        styledBox({.fill = pureRed, .bodyFill = pureBlue, .cornerRadius = 20.F}, Kind::Container));
    EXPECT_EQ(image.pixelColor(120, 70), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(120, 120), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(62, 62), QColor(Qt::white));
    EXPECT_EQ(image.pixelColor(177, 137), QColor(Qt::white));
}

TEST(Looks, AnImageFlipsWithItsShapeAndAStandInSaysWhatItIs) {
    Shape shape = styledBox({}, Kind::Image);
    shape.art = Artwork{
        .image = Image(
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="1" height="1" fill="#f00"/></svg>)")};
    EXPECT_EQ(imageOfShape(shape).pixelColor(80, 100), QColor(Qt::red));
    shape.pose.flipH = true;
    EXPECT_EQ(imageOfShape(shape).pixelColor(160, 100), QColor(Qt::red));

    Shape router = styledBox({});
    Shape server = router;
    router.art.edit().stencil = "vendor.router";
    server.art.edit().stencil = "vendor.server";
    EXPECT_NE(imageOfShape(router), imageOfShape(server));
}

TEST(Looks, APictureDrawsAConnectorBeneathTheShapeThatItNames) {
    Page page{.shapes = {{.id = "a", .box = {40, 0, 40, 40}, .style = Style{.fill = pureRed}}},
              .connectors = {{.id = "k",
                              .from = {.point = {0, 20}},
                              .to = {.point = {120, 20}},
                              .route = RouteStyle::Straight,
                              .style = Style{.stroke = pureBlue, .strokeWidth = 4}}}};
    const auto middle = [&] {
        const Picture picture(page, {});
        return onWhite([&](QPainter& painter) { picture.paint(painter); })
            .pixelColor(picture.page().shapes[0].box.center().toPoint());
    };
    EXPECT_EQ(middle(), QColor(Qt::blue));
    page.connectors[0].under = "a";
    EXPECT_EQ(middle(), QColor(Qt::red));
}

} // namespace
} // namespace elbowroom
