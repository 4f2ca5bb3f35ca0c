#include "arrange/fitting.h"

#include "arrange/spacing.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

void fitToTitle(Shape& container) {
    const ResolvedStyle look = resolvedStyle(container);
    const QSizeF text = titleTextSize(container);
    const double band = std::max(look.titleSize, text.height() + 8);
    if (band > look.titleSize)
        container.style.edit().titleSize = quantized(band);
    const QSizeF least(text.width() + 24, band + 40);
    container.box.setSize(
        container.box.size().expandedTo(look.titleBand == TitleBand::Left ? least.transposed() : least));
}

} // namespace

void fitToLabel(Shape& shape) {
    if (shape.kind == Kind::Container)
        return fitToTitle(shape);
    if (constexpr qsizetype essay = 2'000; shape.label.size() > essay) { // Too slow to try size after size.
        const double side = 1.5 * resolvedStyle(shape).fontSize * std::sqrt(shape.label.size());
        shape.box.setSize(quantized(QRectF(0, 0, side, side)).size());
        return;
    }
    const bool round = shape.kind == Kind::Ellipse && shape.box.width() == shape.box.height();
    // The author's own line breaks should be the only ones, as long as the lines are of a fair length.
    const double fairLine = shape.label.contains(u'\n') ? 300 : 200;
    if (shape.kind != Kind::Decision && !round) {
        const double line = wrapText(shape.label, resolvedStyle(shape), fairLine).size.width();
        const double inset = shape.box.width() - labelArea(shape).width();
        shape.box.setWidth(std::max(shape.box.width(), 20 * std::ceil((line + inset + 16) / 20)));
    }
    const QSizeF size = sizeForLabel(shape);
    const double diameter = std::max(size.width(), size.height());
    shape.box.setSize(round ? QSizeF(diameter, diameter) : size);
}

QSizeF titleTextSize(const Shape& container) {
    constexpr double widestTitle = 2'000;
    if (container.label.isEmpty())
        return {0, 0};
    const QSizeF size = wrapText(container.label, resolvedStyle(container), widestTitle).size;
    return {std::ceil(size.width()), std::ceil(size.height())};
}

QMarginsF paddingOf(const Shape& container) {
    const ResolvedStyle look = resolvedStyle(container);
    const double band =
        look.titleBand == TitleBand::None ? titleTextSize(container).height() : look.titleSize;
    const bool sideways = look.titleBand == TitleBand::Left;
    return QMarginsF(sideways ? band : 0, sideways ? 0 : band, 0, 0) + spacing::padding;
}

} // namespace elbowroom
