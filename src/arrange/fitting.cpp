#include "arrange/fitting.h"

#include "arrange/spacing.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"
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

void fitToLines(Shape& shape, double lineLength) {
    constexpr QSizeF padding(16, 10);
    const ResolvedStyle look = resolvedStyle(shape);
    const auto text = Typesetter::ofLabel(shape.label, shape.styled, look, Metrics::Standard);
    // The author's own line breaks should be the only ones, as long as the lines are of a fair length.
    const double line = lineLength * look.fontSize * (text.paragraphCount() > 1 ? 1.4 : 1);
    const QSizeF needed =
        padding + text.wrapped(std::max(line, roomForWord(text.longestWord(), look.fontSize) + 1)).size;
    // The outline's insets grow with the box, so it is measured twice. Steps of 20 keep the centre on the
    // grid.
    for (int round = 0; round < 2; ++round) {
        const QSizeF size = needed + shape.box.size() - labelArea(shape).size();
        shape.box.setSize(shape.box.size().expandedTo(
            {20 * std::ceil(size.width() / 20), 20 * std::ceil(size.height() / 20)}));
    }
}

} // namespace

void fitToLabel(Shape& shape, double lineLength) {
    if (shape.kind == Kind::Container)
        return fitToTitle(shape);
    if (constexpr qsizetype essay = 2'000; shape.label.size() > essay) { // Too slow to try size after size.
        const double side = 1.5 * resolvedStyle(shape).fontSize * std::sqrt(shape.label.size());
        shape.box.setSize(quantized(QRectF(0, 0, side, side)).size());
        return;
    }
    const bool round = shape.kind == Kind::Ellipse && shape.box.width() == shape.box.height();
    if (typeOf(shape).form != Form::Diamond && !round && !shape.label.isEmpty() && shape.rows.isEmpty() &&
        resolvedStyle(shape).labelPlace == LabelPlace::Inside)
        fitToLines(shape, lineLength);
    const QSizeF size = sizeForLabel(shape);
    const double diameter = std::max(size.width(), size.height());
    shape.box.setSize(round ? QSizeF(diameter, diameter) : size);
}

bool sizeFollowsLabel(const Shape& shape) {
    const ShapeType& type = typeOf(shape);
    return type.form != Form::Round && !type.isSquare() && type.purpose != Purpose::Container &&
           !shape.label.isEmpty() && shape.rows.isEmpty() && shape.pose == Pose() &&
           *shape.art == Artwork() && resolvedStyle(shape).labelPlace == LabelPlace::Inside;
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
