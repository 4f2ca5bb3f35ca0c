#include "render/picture_formats.h"
#include "support/pages.h"

#include <QXmlStreamReader>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

const QString awkwardText = QString::fromUtf8("<b>&amp;\"订单\"]]>🙂");

Page picturePage() {
    Page page{.name = "<one>",
              .shapes = {pages::box("a", {-400, -100, 300, 60}, Kind::Process, awkwardText + u'\a'),
                         pages::box("b", {100, 100, 120, 60}, Kind::Ellipse, "Ship")},
              .connectors = {pages::link("c", "a", "b", "yes")}};
    page.shapes[1].style.edit().fontFamily = "\"><script>";
    return page;
}

/// The text of each kind of element, joined.
QHash<QString, QString> svgTexts(const QByteArray& svg) {
    QHash<QString, QString> texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement)
            texts[reader.name().toString()] += reader.name() == u"text" || reader.name() == u"metadata"
                                                   ? reader.readElementText()
                                                   : QString();
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return texts;
}

TEST(Svg, KeepsTextAsTextAndCarriesTheSource) {
    const auto texts = svgTexts(toSvg({picturePage(), {}}, {.source = "{diagram}"}));
    EXPECT_EQ(texts["text"].toStdString(), (awkwardText + "Shipyes").toStdString());
    EXPECT_EQ(QByteArray::fromBase64(texts["metadata"].toLatin1()), "{diagram}");
    EXPECT_FALSE(texts.contains("script"));
    EXPECT_FALSE(svgTexts(toSvg({picturePage(), {}})).contains("metadata"));
}

TEST(Svg, OfASelectionHoldsNothingElse) {
    const Picture picture(picturePage(), {}, {.only = {{.shapes = {"b"}}}});
    EXPECT_EQ(svgTexts(toSvg(picture))["text"], "Ship");
    EXPECT_LT(picture.size().width(), 160);
}

TEST(Svg, IsTheSameFarFromTheOrigin) {
    Page page = picturePage();
    for (Shape& shape : page.shapes)
        shape.box.translate(9'000'001, -9'000'001);
    EXPECT_EQ(toSvg({page, {}}), toSvg({picturePage(), {}}));
}

TEST(Png, HasItsScaleItsBackgroundAndTheSource) {
    const Picture picture(picturePage(), {});
    const QByteArray source(5000, 'x');
    const QImage image =
        QImage::fromData(toPng(picture, {.scale = 2, .transparent = true, .source = source}));
    EXPECT_EQ(image.size(), picture.size().toSize() * 2);
    EXPECT_EQ(image.pixelColor(0, 0).alpha(), 0);
    EXPECT_EQ(QByteArray::fromBase64(image.text("elbowroom").toLatin1()), source);
    EXPECT_EQ(toImage(picture).pixelColor(0, 0), QColor(Qt::white));
}

TEST(Png, OfAHugePageIsScaledDown) {
    Page page = picturePage();
    page.shapes[1].box.moveTo(50'000, 50'000);
    const Picture picture(page, {});
    const QSizeF size = picture.size() * imageScale(picture, 2);
    EXPECT_NEAR(size.width() * size.height(), 64e6, 1);
}

TEST(Png, ShowsEachOverlayOnlyIfAsked) {
    const QImage plain = toImage({picturePage(), {}});
    EXPECT_EQ(toImage({picturePage(), {}}), plain);
    for (const PictureContent& content :
         {PictureContent{.zones = true}, {.raw = true}, {.straightened = true}})
        EXPECT_NE(toImage({picturePage(), {}, content}), plain);
}

} // namespace
} // namespace elbowroom
