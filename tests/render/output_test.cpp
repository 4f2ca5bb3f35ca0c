#include "model/resolved_style.h"
#include "render/dark_variant.h"
#include "render/image_painter.h"
#include "render/links.h"
#include "render/picture_formats.h"
#include "render/printout.h"
#include "render/svg_canvas.h"
#include "render/svg_image.h"
#include "render/svg_markup.h"
#include "scene/text/fonts.h"
#include "scene/text/shape_label.h"
#include "support/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

Page linkedPageOfThree() {
    Page page{.name = "Start",
              .shapes = {pages::box("web", {0, 0, 120, 60}),
                         pages::box("2 b", {300, 0, 120, 60}, Kind::Decision),
                         pages::box("bad", {0, 200, 120, 60})},
              .connectors = {pages::link("web", "web", "2 b", "go")}};
    page.shapes[0].extras = Extras{.link = "https://example.org/?a=1&b=<2>"};
    page.shapes[1].extras = Extras{.link = "#Next", .tooltip = "Tip <ü>"};
    page.shapes[2].extras = Extras{.link = "javascript:alert(1)"};
    return page;
}

QString svgOf(const Page& page) {
    return QString::fromUtf8(toSvg({page, {}}));
}

QByteArray pdfOfPages(const QList<Page>& all) {
    QList<Printout> printouts;
    for (const Page& page : all)
        printouts.emplace_back(Picture(page, {}));
    return toPdf(sheetsOf(printouts));
}

QByteArray pngFilledWith(const QColor& colour) {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QImage paintedOnWhite(const std::function<void(QPainter&)>& paint) {
    QImage image(100, 100, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return image;
}

QColor middleOfSvgImage(const QByteArray& content) {
    const Image image("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                      "viewBox='0 0 8 8' fill='currentColor'>" +
                      content + "</svg>");
    return paintedOnWhite([&](QPainter& painter) {
               EXPECT_TRUE(paintImage(painter, {.image = image}, {0, 0, 100, 100}, Colour{0x0000ff}));
           })
        .pixelColor(50, 50);
}

TEST(Svg, NumbersAreRoundedAndAsShortAsCanBe) {
    const std::initializer_list<std::pair<double, const char*>> cases{
        {0, "0"},       {-0.004, "0"},     {120, "120"},  {-7.5, "-7.5"},
        {0.05, "0.05"}, {-0.126, "-0.13"}, {9.999, "10"}, {1e7 + 0.1, "10000000.1"}};
    for (const auto& [value, text] : cases)
        EXPECT_EQ(svg::number(value, 2).toStdString(), text);
    EXPECT_EQ(svg::number(0.000012, 6).toStdString(), "0.000012");
}

TEST(Links, OpenOnlyToTheWebToMailAndToPages) {
    for (const char* link : {"http://a.org", " HTTPS://a.org/x y", "www.a.org", "mailto:me@a.org"})
        EXPECT_TRUE(webAddress(link)) << link;
    for (const char* link : {"", "file:///etc/passwd", "javascript:alert(1)", "java\nscript:a",
                             "data:text/html,x", "/a", "http:a", "smb://a"})
        EXPECT_FALSE(webAddress(link)) << link;
    const QList<Page> all{{.name = "One"}, {.name = "Two", .id = "p2"}};
    for (const char* link : {"#Two", "#p2", "data:page/id,p2"})
        EXPECT_EQ(linkedPage(link, all), 1) << link;
    EXPECT_FALSE(linkedPage("#", all));
}

TEST(Svg, HasAnIdOnEachItemAndLiveLinks) {
    const QString svg = svgOf(linkedPageOfThree());
    EXPECT_EQ(svg.count(R"( id="web")"), 1);
    EXPECT_EQ(svg.count(R"(data-id="web")"), 1);
    EXPECT_TRUE(svg.contains(R"(id="_2_b" data-id="2 b")"));
    EXPECT_TRUE(svg.contains(R"(<a xlink:href="https://example.org/?a=1&amp;b=%3C2%3E")"));
    EXPECT_TRUE(svg.contains("<title>Tip &lt;ü&gt;</title>"));
    EXPECT_FALSE(svg.contains("javascript"));
    EXPECT_TRUE(QSvgRenderer(svg.toUtf8()).isValid());
}

TEST(Svg, LinksToRelativePathsButToNoOtherScheme) {
    EXPECT_EQ(addressInSvg("../docs/a b.md#top"), "../docs/a%20b.md#top");
    EXPECT_EQ(addressInSvg("www.a.org"), "https://www.a.org");
    for (const char* link :
         {"", "#Next", "//a.org/x", "javascript:alert(1)", "java\nscript:a", "file:///a", "data:,x"})
        EXPECT_TRUE(addressInSvg(link).isEmpty()) << link;
}

TEST(Links, InsideALabelAreLiveInSvgAndPdf) {
    Page page{.shapes = {pages::box("a", {0, 0, 300, 60})}};
    storeText({{{.runs = {{"See "},
                          {"rules", {.link = "https://example.org/r"}},
                          {"!", {.link = "javascript:a"}}}}}},
              page.shapes[0].label, page.shapes[0].styled);
    EXPECT_TRUE(
        svgOf(page).contains(R"(>See <a xlink:href="https://example.org/r" target="_top">rules</a>!<)"));
    const QByteArray pdf = pdfOfPages({page});
    EXPECT_EQ(pdf.count("/Subtype /Link"), 1);
    EXPECT_TRUE(pdf.contains("/URI (https://example.org/r)"));
}

TEST(Svg, HoldsNoLineThatIsClippedAway) {
    Page page{.shapes = {pages::box("a", {0, 0, 100, 20}, Kind::Process, "first\nsecond\nthird")}};
    page.shapes[0].style = Style{.wrap = Wrap::Words, .clipLabel = true};
    EXPECT_TRUE(svgOf(page).contains(">first<"));
    EXPECT_FALSE(svgOf(page).contains("third"));
    EXPECT_LT(Picture(page, {}).size().height(), 50);
}

TEST(Svg, HasAChineseLaneTitleUprightAndReadingDownward) {
    Page page{.shapes = {pages::box("a", {0, 0, 300, 100}, Kind::Container, "财务")}};
    page.shapes[0].style.edit().titleBand = TitleBand::Left;
    const QRegularExpression baselines(R"re(y="([\d.]+)"[^>]*>财<.*\n.*y="([\d.]+)"[^>]*>务<)re");
    const QRegularExpressionMatch found = baselines.match(svgOf(page));
    EXPECT_NEAR(found.captured(2).toDouble() - found.captured(1).toDouble(), 12, 0.02);
    EXPECT_FALSE(svgOf(page).contains("matrix"));
    page.shapes[0].label = "Finance";
    EXPECT_TRUE(svgOf(page).contains("matrix"));
}

TEST(Text, ThatHoldsAFormulaGetsAWarning) {
    const auto warningFor = [](const QString& label) {
        return formulaWarning({{.shapes = {pages::box("a", {0, 0, 90, 60}, Kind::Process, label)}}});
    };
    EXPECT_TRUE(warningFor("Area $$x^2$$").contains("$$x^2$$"));
    EXPECT_FALSE(warningFor(R"(\(x\))").isEmpty());
    EXPECT_TRUE(warningFor("$5 or $6, $$$ and $$$$").isEmpty());
}

TEST(Svg, IsNamedAndDescribed) {
    Page page = linkedPageOfThree();
    EXPECT_TRUE(svgOf(page).contains("<title>Start</title>"));
    page.accessibleTitle = "Q&A";
    page.description = "How we answer";
    EXPECT_TRUE(svgOf(page).contains("<title>Q&amp;A</title>\n<desc>How we answer</desc>"));
}

TEST(Svg, ClosesOutlinesButNotLines) {
    const QString svg = svgOf(linkedPageOfThree());
    EXPECT_TRUE(svg.contains(QRegularExpression(R"(data-id="2 b".*\n<path d="M[^L"]+(L[^L"]+){3}Z")")));
    EXPECT_TRUE(svg.contains(QRegularExpression(R"(data-id="web".*\n<path d="[^Z"]+")")));
}

TEST(Svg, SaysHowItsTextIsSet) {
    Page page{.shapes = {pages::box("a", {0, 0, 200, 60}, Kind::Process, "שלח (PDF)"),
                         pages::box("b", {0, 100, 200, 60})}};
    page.shapes[1].style.edit().fontFamily = "Courier New";
    storeText({{{.runs = {{"10"}, {"3", {.script = Script::Super}}, {" m", {.bold = true}}}}}},
              page.shapes[1].label, page.shapes[1].styled);
    const QString svg = svgOf(page);
    EXPECT_TRUE(
        svg.contains(QRegularExpression(R"(<text direction="rtl"[^>]*sans-serif[^>]*>שלח \(PDF\)<)")));
    EXPECT_TRUE(svg.contains("'Courier New', monospace"));
    EXPECT_TRUE(svg.contains(
        R"(>10<tspan font-size="8" dy="-4.48">3</tspan><tspan font-weight="bold" dy="4.48"> m<)"));
}

TEST(Svg, ShowsWhatThePainterPainted) {
    const auto paint = [](QPainter& painter) {
        QLinearGradient fade(0, 0, 0, 40);
        fade.setStops({{0, Qt::yellow}, {1, Qt::darkGreen}});
        painter.translate(5, 5);
        painter.setPen(QPen(Qt::blue, 4, Qt::DashLine, Qt::FlatCap));
        painter.fillRect(QRectF(0, 0, 40, 40), fade);
        painter.drawLine(0, 80, 90, 80);
        painter.translate(60, 0);
        painter.rotate(30);
        painter.setOpacity(0.5);
        painter.drawImage(QRectF(0, 0, 30, 30), QImage::fromData(pngFilledWith(Qt::red)));
        painter.fillRect(QRectF(0, 40, 30, 20), QColor(0, 0, 0, 128));
    };
    QSvgRenderer viewer("<svg xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 100 100'>" +
                        paintedAsSvg({100, 100}, {}, paint) + "</svg>");
    const QImage viewed = paintedOnWhite([&](QPainter& painter) { viewer.render(&painter); });
    const QImage direct = paintedOnWhite(paint);
    for (const QPoint point : {QPoint(20, 8), {20, 42}, {10, 85}, {25, 85}, {70, 25}, {53, 56}, {90, 60}})
        EXPECT_NEAR(qGray(viewed.pixel(point)), qGray(direct.pixel(point)), 3)
            << point.x() << ' ' << point.y();
}

TEST(Pdf, HasLiveLinksAndTooltips) {
    const QByteArray pdf = pdfOfPages({linkedPageOfThree(), {.name = "Next"}});
    EXPECT_EQ(pdf.count("/Subtype /Link"), 2);
    EXPECT_TRUE(pdf.contains("/URI (https://example.org/?a=1&b=%3C2%3E)"));
    EXPECT_TRUE(pdf.contains("/Dest ["));
    EXPECT_TRUE(pdf.contains("/Contents (Tip <\xfc>)"));
    EXPECT_FALSE(pdf.contains("javascript"));
}

TEST(Pdf, HasABookmarkForEachPageAndTheDiagramsTitle) {
    Page wide = pages::lattice(12, 1);
    wide.paper = Paper{.tiled = true};
    wide.title = "Heading";
    const QByteArray pdf = pdfOfPages({wide, {.name = "Next"}});
    EXPECT_EQ(pdf.count("/Title (Lattice)"), 1);
    EXPECT_EQ(pdf.count("/Title (Next)"), 1);
    EXPECT_TRUE(pdf.contains("/Count 2 /First"));
    EXPECT_TRUE(pdf.contains("/Title <feff00480065"));
}

/// What Poppler reads in the PDF of a page.
QString extractedText(const Page& page) {
    QProcess reader;
    reader.start("pdftotext", {"-", "-"});
    reader.write(pdfOfPages({page}));
    reader.closeWriteChannel();
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
}

TEST(Pdf, HasTheTextThatWasTyped) {
    if (QStandardPaths::findExecutable("pdftotext").isEmpty())
        GTEST_SKIP() << "Install poppler-utils.";
    for (const char* text : {"office workflow", "用户入口高长门", "طلب الموافقة لا", "5 µm café"}) {
        Page page{.shapes = {pages::box("a", {0, 0, 400, 40}, Kind::Process, text)}};
        page.shapes[0].style.edit().fontFamily = "DejaVu Sans";
        if (missingFontsWarning({page}).isEmpty()) {
            EXPECT_TRUE(extractedText(page).contains(text)) << extractedText(page).toStdString();
        }
    }
}

TEST(Pdf, IsTheSameInEveryRunThatGivesADate) {
    Page page = linkedPageOfThree();
    storeText(
        {{{.runs = {{"a"}, {"b", {.bold = true}}, {"c", {.italic = true}}, {"d", {.family = "Courier"}}}}}},
        page.shapes[0].label, page.shapes[0].styled);
    qputenv("SOURCE_DATE_EPOCH", "1700000000");
    const QByteArray pdf = pdfOfPages({page});
    for (int run = 0; run < 4; ++run) {
        QHashSeed::resetRandomGlobalSeed();
        EXPECT_TRUE(pdfOfPages({page}) == pdf);
    }
    qunsetenv("SOURCE_DATE_EPOCH");
    EXPECT_TRUE(pdf.contains("/CreationDate (D:20231114221320Z)"));
}

TEST(DarkVariant, KeepsTextReadableOnEveryFill) {
    for (const std::uint32_t fill : {0xffffffU, 0x000000U, 0xffff00U, 0x0000ffU, 0xe5effcU, 0x35465cU}) {
        Page page{.shapes = {pages::box("a", {0, 0, 120, 60}, Kind::Process, "Text")}};
        page.shapes[0].style.edit().fill = Colour{fill};
        const Page dark = darkVariant(page);
        const ResolvedStyle look = resolvedStyle(dark.shapes[0]);
        EXPECT_GT(std::abs(qGray(look.fill.rgb) - qGray(look.fontColor.rgb)), 100) << std::hex << fill;
        EXPECT_LT(qGray(toImage({dark, {}}).pixel(0, 0)), 40);
        EXPECT_EQ(darkVariant(dark), dark);
    }
}

TEST(Images, NeverLoadAFileThatAnSvgNames) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("secret.png"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(pngFilledWith(Qt::red)) > 0 && file.flush());
    const auto naming = [](const QByteArray& address) {
        return "<image width='8' height='8' xlink:href='" + address + "'/>";
    };
    const QByteArray path = file.fileName().toUtf8();
    const QByteArray nested =
        "<svg xmlns:xlink='http://www.w3.org/1999/xlink' width='8' height='8'>" + naming(path) + "</svg>";
    EXPECT_EQ(middleOfSvgImage(naming("data:image/png;base64," + pngFilledWith(Qt::red).toBase64())),
              QColor(Qt::red));
    for (const QByteArray& address :
         QByteArrayList{path, "file://" + path, "data:image/png;base64," + nested.toBase64()})
        EXPECT_EQ(middleOfSvgImage(naming(address)), QColor(Qt::white)) << address.constData();
}

TEST(Images, KeepTheClippingAndTheInkOfAnSvg) {
    SvgImage image(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><clipPath id='c'><circle cx='4' cy='4' "
        "r='3'/></clipPath><rect width='8' height='8' fill='currentColor' clip-path='url(#c)'/></svg>",
        Colour{0x0000ff});
    const QImage painted = paintedOnWhite([&](QPainter& painter) { image.paint(painter, {0, 0, 100, 100}); });
    EXPECT_EQ(painted.pixelColor(50, 50), QColor(Qt::blue));
    EXPECT_EQ(painted.pixelColor(15, 15), QColor(Qt::white));
}

TEST(Images, TakeTheInkAndRefuseDamage) {
    EXPECT_EQ(middleOfSvgImage("<rect width='8' height='8'/>"), QColor(Qt::blue));
    EXPECT_EQ(naturalSize(Image(pngFilledWith(Qt::red))), QSizeF(8, 8));
    for (const QByteArray& bytes : QByteArrayList{pngFilledWith(Qt::red).left(40), "<svg><g>", "text"})
        EXPECT_TRUE(naturalSize(Image(bytes)).isEmpty());
}

} // namespace
} // namespace elbowroom
