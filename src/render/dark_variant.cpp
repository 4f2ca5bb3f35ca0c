#include "render/dark_variant.h"

#include "model/style_properties.h"
#include "render/paint_style.h"

#include <algorithm>

namespace elbowroom {
namespace {

Colour onDark(Colour colour) {
    constexpr double forBlack = 255;
    constexpr double forWhite = 30;
    const QColor rgb = toQColor(colour);
    const double luma = 0.299 * rgb.red() + 0.587 * rgb.green() + 0.114 * rgb.blue();
    const double shift = forBlack + (forWhite - forBlack) * luma / 255 - luma;
    const auto shifted = [&](int channel) { return std::clamp(qRound(channel + shift), 0, 255); };
    return colour.none ? colour : toColour({shifted(rgb.red()), shifted(rgb.green()), shifted(rgb.blue())});
}

void darken(std::optional<Colour>& colour) {
    if (colour)
        colour = onDark(*colour);
}

void darken(Paint& paint) {
    if (const Colour* colour = std::get_if<Colour>(&paint))
        paint = onDark(*colour);
}

void darken(StyledText& text) {
    for (Paragraph& paragraph : text.paragraphs) {
        for (TextRun& run : paragraph.runs) {
            darken(run.style.colour);
            darken(run.style.highlight);
        }
    }
}

void darken(Style& style) {
    forEachColour(style, [](std::optional<Colour>& colour) { darken(colour); });
}

} // namespace

Shape darkVariant(Shape shape) {
    const ResolvedStyle resolved = resolvedStyle(shape);
    Style& style = shape.style.edit();
    style.fill = resolved.fill;
    style.stroke = resolved.stroke;
    style.fontColor = resolved.fontColor;
    darken(style);
    darken(shape.styled);
    if (!shape.art->drawing.figures.isEmpty()) {
        for (Figure& figure : shape.art.edit().drawing.figures) {
            darken(figure.fill);
            darken(figure.stroke);
        }
    }
    return shape;
}

Connector darkVariant(Connector connector) {
    const ResolvedStyle resolved = resolvedStyle(connector);
    Style& style = connector.style.edit();
    style.stroke = resolved.stroke;
    style.fontColor = resolved.fontColor;
    darken(style);
    for (Label& label : connector.labels) {
        darken(label.style.edit());
        darken(label.styled);
    }
    return connector;
}

Colour darkPaper(const Page& page) {
    const Colour paper = page.background.value_or(noColour);
    return isDark(paper) ? paper : onDark(paper.none ? paperColour : paper);
}

Page darkVariant(Page page) {
    if (isDark(page.background.value_or(paperColour)))
        return page;
    page.background = darkPaper(page);
    for (Shape& shape : page.shapes)
        shape = darkVariant(std::move(shape));
    for (Connector& connector : page.connectors)
        connector = darkVariant(std::move(connector));
    return page;
}

} // namespace elbowroom
