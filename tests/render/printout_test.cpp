#include "render/printout.h"
#include "render/svg_canvas.h"
#include "support/pages.h"

#include <QPainter>

#include <gtest/gtest.h>

#include <random>

namespace elbowroom {
namespace {

Printout printoutOn(const std::optional<Paper>& paper, Page page) {
    page.paper = paper;
    return Printout({page, {}});
}

TEST(Sheets, CoverTheDrawingWithNoneToSpare) {
    std::mt19937 random(1);
    const auto within = [&](double least, double most) {
        return std::uniform_real_distribution(least, most)(random);
    };
    for (int round = 0; round < 500; ++round) {
        const Paper paper = quantized(
            Paper{.size = {within(0, 900), within(0, 900)}, .tiled = round % 2 == 0, .scale = within(0, 3)});
        const QRectF drawing(within(-1e4, 1e4), within(-1e4, 1e4), within(1, 9000), within(1, 9000));
        const Sheets sheets = sheetsFor(drawing, paper);
        const QSizeF one = sheets.areaOf(0).size();
        EXPECT_TRUE(sheets.area().adjusted(-0.01, -0.01, 0.01, 0.01).contains(drawing));
        EXPECT_LT(sheets.area().width() - one.width(), drawing.width());
        EXPECT_LT(sheets.area().height() - one.height(), drawing.height());
        EXPECT_NEAR(one.width() * sheets.scale, paper.printable().width() * pixelsPerMillimetre, 0.01);
        EXPECT_LE(sheets.count(), paper.tiled ? Sheets::most : 1);
        EXPECT_LE(sheets.scale, paper.tiled ? paper.scale : 1);
    }
}

TEST(Sheets, HaveTheWholeOfEveryShapeAndLeaveNothingOut) {
    std::mt19937 random(2);
    const QRectF drawing(0, 0, 3200, 3200);
    for (const int count : {3, 20, 60, 600}) {
        QList<QRectF> shapes;
        while (shapes.size() < count)
            shapes.append(QRectF(random() % 3000, random() % 3000, 20 + random() % 180, 20 + random() % 180));
        const Sheets sheets = sheetsFor(drawing, {.tiled = true}, shapes);
        QRegion printed;
        for (int sheet = 0; sheet < sheets.count(); ++sheet) {
            const QRectF area = sheets.areaOf(sheet);
            EXPECT_LE(area.width(), sheets.printable.width() + 1e-6);
            printed += area.toAlignedRect();
            shapes.removeIf(
                [&](const QRectF& shape) { return area.adjusted(-0.01, -0.01, 0.01, 0.01).contains(shape); });
        }
        EXPECT_TRUE(shapes.isEmpty()) << count;
        EXPECT_TRUE((QRegion(drawing.toRect()) - printed).isEmpty()) << count;
        EXPECT_EQ(sheets.scale, 1);
    }
}

TEST(Picture, PaintsOnlyTheItemsWithinTheClip) {
    const Picture picture(pages::lattice(10, 1), {});
    const QString svg = paintedAsSvg({100, 100}, {}, [&](QPainter& painter) {
        painter.setClipRect(0, 0, 300, 100);
        picture.paint(painter);
    });
    EXPECT_EQ(svg.count("<text"), 2);
    EXPECT_EQ(svg.count("<g id="), 3);
}

TEST(Pdf, WithoutPaperIsCutToEachPageAndHasRealFonts) {
    const QList<Printout> printouts{printoutOn({}, pages::lattice(2, 1)), printoutOn({}, {})};
    const QByteArray pdf = toPdf(sheetsOf(printouts));
    EXPECT_EQ(pdf.count("/Type /Page "), 2);
    EXPECT_TRUE(pdf.contains("/ToUnicode"));
    EXPECT_TRUE(pdf.contains("/MediaBox [ 0 0 18.0"));
}

TEST(Pdf, FitsOrTilesEachPageOnItsOwnPaper) {
    const Page wide = pages::lattice(12, 2);
    const QList<Printout> printouts{printoutOn(Paper(), wide),
                                    printoutOn(Paper{.size = {297, 210}, .tiled = true}, wide)};
    const QByteArray pdf = toPdf(sheetsOf(printouts));
    EXPECT_EQ(pdf.count("/MediaBox [ 0 0 595.000000 842.0"), 1);
    EXPECT_EQ(pdf.count("/MediaBox [ 0 0 842.000000 595.0"), 3);
}

TEST(Printout, WarnsOfTextBelowSevenPoints) {
    EXPECT_TRUE(printoutOn(Paper(), pages::lattice(4, 1)).warning().isEmpty());
    EXPECT_TRUE(printoutOn(Paper(), pages::lattice(6, 1)).warning().contains(u"5.6 pt"));
    EXPECT_TRUE(printoutOn(Paper{.tiled = true}, pages::lattice(6, 1)).warning().isEmpty());
    EXPECT_TRUE(printoutOn(Paper(), {.shapes = {pages::box("bare", {0, 0, 9000, 60})}}).warning().isEmpty());
}

} // namespace
} // namespace elbowroom
