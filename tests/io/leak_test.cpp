#include "io/export.h"
#include "render/bitmap.h"
#include "support/secrets.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

TEST(Leaks, APictureCarriesNothingThatItDoesNotShow) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const Diagram diagram = secrets::diagramWithSecrets(seed);
        const PictureContent::Part part{{"0,0", "1,0", "2,1", "folded"}, {"1,0<"}};
        for (const Format format : {Format::Svg, Format::Png}) {
            const QByteArray picture = exportAs(format, diagram).bytes;
            EXPECT_FALSE(secrets::leaks(picture)) << seed;
            EXPECT_TRUE(writeElbow(readDiagram(picture).diagram).contains("Public"));
            EXPECT_FALSE(secrets::leaks(exportAs(format, diagram, {.content = {.only = part}}).bytes))
                << seed;
            EXPECT_TRUE(secrets::leaks(exportAs(format, diagram, {.embedding = Embedding::Pages}).bytes));
        }
    }
}

TEST(Leaks, AReopenedPictureLooksTheSame) {
    const QByteArray first = exportAs(Format::Png, secrets::diagramWithSecrets(1)).bytes;
    const QImage again = QImage::fromData(exportAs(Format::Png, readDiagram(first).diagram).bytes);
    const QImage original = QImage::fromData(first);
    ASSERT_EQ(again.size(), original.size());
    int unlike = 0;
    for (int y = 0; y < again.height(); ++y)
        for (int x = 0; x < again.width(); ++x)
            unlike += std::abs(qGray(again.pixel(x, y)) - qGray(original.pixel(x, y))) > 24 ? 1 : 0;
    EXPECT_EQ(unlike, 0);
}

TEST(Leaks, OnlyAnSvgCarriesLinksAndTooltips) {
    Diagram diagram{.pages = {pages::lattice(1, 1)}};
    diagram.pages[0].shapes[0].extras = Extras{.link = "https://example.invalid/", .tooltip = "More"};
    EXPECT_EQ(readDiagram(exportAs(Format::Svg, diagram).bytes).diagram, diagram);
    EXPECT_EQ(*readDiagram(exportAs(Format::Png, diagram).bytes).diagram.pages[0].shapes[0].extras, Extras());
}

Diagram diagramWithImage(QSize size) {
    QImage pixels(size, QImage::Format_Mono);
    pixels.setColorTable({0xff10c010, 0xff10c010});
    pixels.fill(0);
    Diagram diagram{.pages = {pages::lattice(1, 1)}};
    diagram.pages[0].shapes[0].art = Artwork{.image = encodeLike({}, pixels)};
    return diagram;
}

TEST(LargeImages, AreEmbeddedAtTheSizeThatThePictureNeeds) {
    const Exported exported = exportAs(Format::Svg, diagramWithImage({6000, 1500}));
    EXPECT_EQ(exported.warnings, QList<Warning>());
    EXPECT_EQ(bitmapSize(readDiagram(exported.bytes).diagram.pages[0].shapes[0].art->image),
              QSize(1500, 375));
}

TEST(LargeImages, PastTheLimitGetAWarningWithTheLimit) {
    const Warning warning = exportAs(Format::Png, diagramWithImage({11'000, 11'000})).warnings.value(0);
    EXPECT_EQ(warning.kind, Warning::Kind::Image);
    EXPECT_TRUE(warning.text.contains("120 megapixels"));
}

} // namespace
} // namespace elbowroom
