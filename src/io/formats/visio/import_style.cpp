#include "io/formats/visio/import_style.h"

#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "model/limits.h"
#include "model/quantize.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

std::optional<float> opacityOf(const QColor& colour) {
    const bool translucent = colour.alpha() > 0 && colour.alpha() < 255;
    return translucent ? std::optional(static_cast<float>(quantized(colour.alphaF()))) : std::nullopt;
}

double textCell(const Instance& shape, const char* section, int row, const char* cell, double fallback) {
    return toNumber(shape.value(section, row, cell, Aspect::Text)).value_or(fallback);
}

RunStyle fullRunStyle(const Instance& shape, const Formatting& formatting, int row) {
    const auto cell = [&](const char* name, double fallback = 0) {
        return textCell(shape, "Character", row, name, fallback);
    };
    const int bits = formatting.textStyle(row);
    return {.bold = (bits & 1) != 0,
            .italic = (bits & 2) != 0,
            .underline = (bits & 4) != 0 || cell("DblUnderline") != 0,
            .strikeThrough = cell("Strikethru") != 0 || cell("DoubleStrikethrough") != 0,
            .colour = colourOf(formatting.textColour(row)),
            .size = quantized(std::clamp(cell("Size", 1.0 / 6) * pixelsPerInch, 1.0, limits::fontSize)),
            .family = formatting.typeface(row),
            .script = cell("Pos") == 1   ? Script::Super
                      : cell("Pos") == 2 ? Script::Sub
                                         : Script::Normal};
}

RunStyle differenceFrom(const RunStyle& base, RunStyle run) {
    const auto drop = [&](auto... settings) {
        ((run.*settings == base.*settings ? (run.*settings).reset() : void()), ...);
    };
    drop(&RunStyle::bold, &RunStyle::italic, &RunStyle::underline, &RunStyle::strikeThrough,
         &RunStyle::colour, &RunStyle::size, &RunStyle::family);
    return run;
}

Align alignmentOf(const Instance& shape, int row) {
    const double code = textCell(shape, "Paragraph", row, "HorzAlign", 1);
    return code == 1 ? Align::Center : code == 2 ? Align::Right : Align::Left;
}

void takeTextBase(const RunStyle& base, Style& style) {
    const auto ifOn = [](std::optional<bool> setting) { return *setting ? setting : std::nullopt; };
    style.bold = ifOn(base.bold);
    style.italic = ifOn(base.italic);
    style.underline = ifOn(base.underline);
    style.strikeThrough = ifOn(base.strikeThrough);
    style.fontColor = base.colour;
    style.fontSize = base.size;
    style.fontFamily = base.family;
}

bool breaksLine(QChar character) {
    return character == u'\n' || character == u'\r' || character == QChar::LineSeparator ||
           character == QChar::ParagraphSeparator;
}

} // namespace

Colour colourOf(const QColor& colour) {
    return colour.alpha() == 0 ? noColour : Colour{colour.rgb() & 0xffffff};
}

void takeFill(const FillPaint& fill, Style& style) {
    style.fill = colourOf(fill.colour);
    style.fillOpacity = opacityOf(fill.colour);
    if (fill.fadesTo.isValid() && fill.fadesTo.alpha() > 0 && fill.fadesTo != fill.colour) {
        constexpr std::array clockwise{Flow::Right, Flow::Down, Flow::Left, Flow::Up};
        style.gradient = colourOf(fill.fadesTo);
        style.gradientDirection = clockwise.at(std::lround(std::fmod(fill.angle, 360) / 90 + 4) % 4);
    }
}

void takeLine(const LinePaint& line, Style& style) {
    constexpr double hairline = 0.6; // Visio's usual quarter point would hardly show on a screen.
    style.stroke = colourOf(line.colour);
    if (style.stroke->none)
        return;
    style.strokeOpacity = opacityOf(line.colour);
    style.strokeWidth = quantized(std::clamp(line.width, hairline, limits::strokeWidth));
    if (const Dash dash = dashOfCode(line.pattern); dash != Dash::Solid)
        style.dash = dash;
}

bool hasText(const Instance& shape) {
    return std::ranges::any_of(
        shape.text(), [](const TextSpan& span) { return !QStringView(span.text).trimmed().isEmpty(); });
}

StyledText importText(const Instance& shape, Style& style) {
    const Formatting formatting(shape);
    const QList<TextSpan> spans = hasText(shape) ? shape.text() : QList<TextSpan>();
    const RunStyle base = fullRunStyle(shape, formatting, spans.value(0).character);
    takeTextBase(base, style);
    const Align usual = alignmentOf(shape, spans.value(0).paragraph);
    if (usual != Align::Center)
        style.align = usual;

    StyledText text;
    QChar lastBreak = u'\n'; // Null within a line.
    for (const TextSpan& span : spans) {
        const RunStyle run = differenceFrom(base, fullRunStyle(shape, formatting, span.character));
        const Align align = alignmentOf(shape, span.paragraph);
        const bool bulleted = textCell(shape, "Paragraph", span.paragraph, "Bullet", 0) != 0;
        for (QStringView rest = span.text; !rest.isEmpty();) {
            if (!lastBreak.isNull()) {
                shape.context().countDetails();
                text.paragraphs.append({.marker = bulleted && lastBreak != QChar::LineSeparator
                                                      ? ListMarker::Bullet
                                                      : ListMarker::None,
                                        .align = align == usual ? std::nullopt : std::optional(align)});
            }
            const qsizetype length = std::ranges::find_if(rest, breaksLine) - rest.begin();
            text.paragraphs.last().append(
                rest.first(length).toString().remove(QChar::ObjectReplacementCharacter), run);
            lastBreak = length < rest.size() ? rest[length] : QChar();
            rest = rest.mid(length + (rest.sliced(length).startsWith(u"\r\n") ? 2 : 1));
        }
    }
    return text;
}

TextBlock textBlockOf(const Instance& shape) {
    const QSizeF whole = shape.size();
    const QSizeF size(shape.number("TxtWidth", whole.width()), shape.number("TxtHeight", whole.height()));
    QTransform toPage = shape.toPage();
    toPage.translate(shape.number("TxtPinX", whole.width() / 2), shape.number("TxtPinY", whole.height() / 2));
    toPage.rotateRadians(shape.number("TxtAngle"));
    toPage.translate(-shape.number("TxtLocPinX", size.width() / 2),
                     -shape.number("TxtLocPinY", size.height() / 2));
    const QLineF forward = toPage.map(QLineF(0, 0, shape.isFlippedAcross() ? -1 : 1, 0));
    return {QRectF({}, size).normalized(), toPage, std::remainder(-forward.angle(), 360)};
}

Extras importExtras(const Instance& shape) {
    Extras extras{.tooltip = shape.value("Comment")};
    for (const QString& row : shape.rowNames("Hyperlink")) {
        const QString address = shape.value("Hyperlink", row, "Address");
        const QString within = shape.value("Hyperlink", row, "SubAddress");
        extras.link = within.isEmpty() ? address : address + u'#' + within;
        if (!extras.link.isEmpty())
            break;
    }
    shape.context().countInflated(extras.link.size() + extras.tooltip.size());
    return extras;
}

} // namespace elbowroom::visio
