#include "render/printout.h"
#include "support/pages.h"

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
        EXPECT_TRUE(sheets.area.adjusted(-0.01, -0.01, 0.01, 0.01).contains(drawing));
        EXPECT_LT(sheets.area.width() - one.width(), drawing.width());
        EXPECT_LT(sheets.area.height() - one.height(), drawing.height());
        EXPECT_NEAR(one.width() * sheets.scale, paper.printable().width() * pixelsPerMillimetre, 0.01);
        EXPECT_LE(sheets.count(), paper.tiled ? Sheets::most : 1);
        EXPECT_LE(sheets.scale, paper.tiled ? paper.scale : 1);
    }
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
