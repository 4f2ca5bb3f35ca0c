#include "render/dark_variant.h"

#include "model/resolved_style.h"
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
    for (const auto colour : {&Style::fill, &Style::stroke, &Style::fontColor, &Style::gradient,
                              &Style::bodyFill, &Style::labelFill, &Style::labelStroke})
        darken(style.*colour);
}

void darken(Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    shape.style.edit().fill = look.fill;
    shape.style.edit().stroke = look.stroke;
    shape.style.edit().fontColor = look.fontColor;
    darken(shape.style.edit());
    darken(shape.styled);
    if (shape.art->drawing.figures.isEmpty())
        return;
    for (Figure& figure : shape.art.edit().drawing.figures) {
        darken(figure.fill);
        darken(figure.stroke);
    }
}

void darken(Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    connector.style.edit().stroke = look.stroke;
    connector.style.edit().fontColor = look.fontColor;
    darken(connector.style.edit());
    for (Label& label : connector.labels) {
        darken(label.style.edit());
        darken(label.styled);
    }
}

} // namespace

Page darkVariant(Page page) {
    const Colour paper = page.background.value_or(paperColour);
    if (isDark(paper))
        return page;
    page.background = onDark(paper.none ? paperColour : paper);
    for (Shape& shape : page.shapes)
        darken(shape);
    for (Connector& connector : page.connectors)
        darken(connector);
    return page;
}

} // namespace elbowroom
