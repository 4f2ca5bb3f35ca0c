#include "model/paper.h"

#include "model/quantize.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom {
namespace {

constexpr std::array namedPaperSizes{
    PaperSize{"A5", {148, 210}},          PaperSize{"A4", {210, 297}},
    PaperSize{"A3", {297, 420}},          PaperSize{"A2", {420, 594}},
    PaperSize{"A1", {594, 841}},          PaperSize{"A0", {841, 1189}},
    PaperSize{"B5", {176, 250}},          PaperSize{"B4", {250, 353}},
    PaperSize{"Letter", {215.9, 279.4}},  PaperSize{"Legal", {215.9, 355.6}},
    PaperSize{"Tabloid", {279.4, 431.8}}, PaperSize{"Executive", {184.15, 266.7}},
};

double quantizedWithin(double value, double least, double most) {
    return quantized(std::isnan(value) ? least : std::clamp(value, least, most));
}

} // namespace

std::span<const PaperSize> paperSizes() {
    return namedPaperSizes;
}

const PaperSize* paperSizeNamed(QStringView name) {
    const auto* found = std::ranges::find_if(namedPaperSizes, [&](const PaperSize& size) {
        return name.compare(QLatin1String(size.name.data(), std::ssize(size.name)), Qt::CaseInsensitive) == 0;
    });
    return found == namedPaperSizes.end() ? nullptr : found;
}

const PaperSize* paperSizeNear(QSizeF size) {
    const auto* found = std::ranges::find_if(namedPaperSizes, [&](const PaperSize& named) {
        const QSizeF difference = named.upright - oriented(size, false);
        return std::abs(difference.width()) <= 1 && std::abs(difference.height()) <= 1;
    });
    return found == namedPaperSizes.end() ? nullptr : found;
}

QSizeF oriented(QSizeF size, bool landscape) {
    return (size.width() > size.height()) == landscape ? size : size.transposed();
}

Paper paperOfPixels(QSizeF pixels) {
    Paper paper{.size = pixels / pixelsPerMillimetre};
    if (const PaperSize* named = paperSizeNear(paper.size))
        paper.size = oriented(named->upright, paper.isLandscape());
    return quantized(paper);
}

Paper quantized(Paper paper) {
    constexpr double shortestSide = 20;
    constexpr double longestSide = 200 * 25.4;
    constexpr double widestMargin = 0.4; // Of the sheet.
    const double width = quantizedWithin(paper.size.width(), shortestSide, longestSide);
    const double height = quantizedWithin(paper.size.height(), shortestSide, longestSide);
    paper.size = {width, height};
    paper.margins = {quantizedWithin(paper.margins.left(), 0, width * widestMargin),
                     quantizedWithin(paper.margins.top(), 0, height * widestMargin),
                     quantizedWithin(paper.margins.right(), 0, width * widestMargin),
                     quantizedWithin(paper.margins.bottom(), 0, height * widestMargin)};
    paper.scale = quantizedWithin(paper.scale, 0.1, 10);
    return paper;
}

} // namespace elbowroom
