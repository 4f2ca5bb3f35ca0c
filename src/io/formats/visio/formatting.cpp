#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/import.h"
#include "model/font_settings.h"
#include "model/limits.h"
#include "model/quantize.h"

#include <QDate>
#include <QLineF>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

const Theme* chosenTheme(const Instance& shape, const QString& cell) {
    const QList<Theme>& themes = shape.file().themes;
    const int number = shape.themeChoice(cell);
    if (number == 0 || themes.isEmpty())
        return nullptr;
    const auto found = std::ranges::find(themes, number, &Theme::number);
    return found == themes.end() ? &themes.first() : &*found;
}

QString quickCell(Aspect aspect, const char* suffix) {
    return QStringLiteral("QuickStyle") +
           (aspect == Aspect::Line   ? "Line"
            : aspect == Aspect::Fill ? "Fill"
                                     : "Font") +
           suffix;
}

int wholeNumber(const QString& value, int fallback) {
    return static_cast<int>(toNumber(value).value_or(fallback));
}

QColor withTransparency(QColor colour, const QString& cell) {
    if (const auto transparency = toNumber(cell))
        colour.setAlphaF(static_cast<float>(1 - std::clamp(*transparency, 0.0, 1.0)));
    return colour;
}

QColor halfway(const QColor& a, const QColor& b) {
    return {(a.red() + b.red()) / 2, (a.green() + b.green()) / 2, (a.blue() + b.blue()) / 2,
            (a.alpha() + b.alpha()) / 2};
}

/// Patterns 2 to 24 hatch one colour over the other, and 25 to 40 fade between the two.
FillPaint patterned(int pattern, const QColor& front, const QColor& back) {
    switch (pattern) {
    case 25: return {front, back, 0};
    case 27: return {front, back, 180};
    case 28: return {front, back, 90};
    case 30: return {front, back, 270};
    default: return {pattern > 1 && pattern <= 40 ? halfway(front, back) : front};
    }
}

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
    forEachFontSetting([&](auto, auto, auto ofRun) {
        if (run.*ofRun == base.*ofRun)
            (run.*ofRun).reset();
    });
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

/// Masters come with blank and invisible rows, which are not the user's data.
ItemData shapeDataOf(const Instance& shape) {
    constexpr QStringView boolean = u"3";
    constexpr QStringView date = u"5";
    ItemData data;
    QStringList rows = shape.rowNames("Property");
    rows.removeDuplicates();
    for (const QString& row : std::as_const(rows)) {
        const auto cell = [&](const char* name) { return shape.value("Property", row, name); };
        QString value = cell("Value");
        if (value.isEmpty() || cell("Invisible") == u"1")
            continue;
        if (const auto number = toNumber(value); number && cell("Type") == date)
            value = QDate(1899, 12, 30).addDays(static_cast<qint64>(*number)).toString(Qt::ISODate);
        else if (number && cell("Type") == boolean)
            value = *number != 0 ? "TRUE" : "FALSE";
        const QString label = cell("Label");
        shape.context().countInflated(label.size() + value.size());
        data.insert(label.isEmpty() || data.contains(label) ? row : label, value);
    }
    return data;
}

bool breaksLine(QChar character) {
    return character == u'\n' || character == u'\r' || character == QChar::LineSeparator ||
           character == QChar::ParagraphSeparator;
}

} // namespace

Formatting::Formatting(const Instance& shape)
    : shape_(shape),
      colours_(chosenTheme(shape, "ColorSchemeIndex")),
      effects_(chosenTheme(shape, "EffectSchemeIndex")) {}

QColor Formatting::literal(const QString& value) const {
    if (value.startsWith(u'#'))
        return QColor::fromString(value);
    return shape_.file().colours.value(wholeNumber(value, -1));
}

QColor Formatting::quickColour(Aspect aspect) const {
    if (!colours_)
        return aspect == Aspect::Fill ? Qt::white : Qt::black;
    return colours_->quickColour(wholeNumber(shape_.value(quickCell(aspect, "Color"), aspect), 100),
                                 shape_.themeChoice("VariationColorIndex"));
}

template <class Style>
const Style* Formatting::themed(QList<Style> ThemeStyles::*list, Aspect aspect) const {
    if (!effects_)
        return nullptr;
    int number = wholeNumber(shape_.value(quickCell(aspect, "Matrix"), aspect), 100);
    if (number >= 100) {
        const auto variant = effects_->variantStyles.value(shape_.themeChoice("VariationStyleIndex"));
        number = variant.value(number - 100).at(static_cast<std::size_t>(aspect));
    }
    const int type = wholeNumber(shape_.value("QuickStyleType", Aspect::Fill), 0);
    const bool connects = type == 3 || (type == 0 && (wholeNumber(shape_.value("ObjType"), 0) & 2) != 0);
    const QList<Style>& styles = (connects ? effects_->connectors : effects_->shapes).*list;
    return number >= 1 && !styles.isEmpty() ? &styles[std::min<qsizetype>(number, styles.size()) - 1]
                                            : nullptr;
}

QList<QColor> Formatting::themedStops(const ThemeFill& paint, Aspect aspect) const {
    const Theme& scheme = colours_ ? *colours_ : *effects_;
    if (paint.stops.isEmpty())
        return {Qt::transparent};
    return {scheme.resolved(paint.stops.first(), quickColour(aspect)),
            scheme.resolved(paint.stops.last(), quickColour(aspect))};
}

FillPaint Formatting::themedFill() const {
    const ThemeFill* style = themed(&ThemeStyles::fills, Aspect::Fill);
    if (!style)
        return {quickColour(Aspect::Fill)};
    const QList<QColor> stops = themedStops(*style, Aspect::Fill);
    return {stops.first(), stops.last() == stops.first() ? QColor() : stops.last(), style->angle};
}

QColor Formatting::themedLineColour() const {
    const ThemeLine* style = themed(&ThemeStyles::lines, Aspect::Line);
    return style ? themedStops(style->paint, Aspect::Line).first() : quickColour(Aspect::Line);
}

/// A shape may ask that a themed colour which would vanish on the page be swapped for another of its own.
QColor Formatting::setOffFromPage(const QColor& colour, int variationBit) const {
    constexpr double leastContrast = 1.0 / 6;
    const bool asked =
        (wholeNumber(shape_.value("QuickStyleVariation", Aspect::Fill), 0) & variationBit) != 0;
    if (!asked || colour.lightnessF() <= 1 - leastContrast)
        return colour;
    const QColor darkest =
        std::ranges::min({colour, themedFill().colour, themedLineColour()}, {},
                         [](const QColor& other) { return other.alpha() == 0 ? 1 : other.lightnessF(); });
    return darkest.lightnessF() <= 1 - leastContrast ? darkest : quickColour(Aspect::Text);
}

std::optional<FillPaint> Formatting::ownGradient() const {
    constexpr int mostStops = 10;
    if (shape_.value("FillGradientEnabled", Aspect::Fill) != u"1")
        return std::nullopt;
    QList<QColor> stops;
    for (int row = 0; row < mostStops; ++row) {
        const QColor stop = literal(shape_.value("FillGradient", row, "GradientStopColor", Aspect::Fill));
        if (stop.isValid())
            stops.append(withTransparency(
                stop, shape_.value("FillGradient", row, "GradientStopColorTrans", Aspect::Fill)));
    }
    if (stops.size() < 2)
        return std::nullopt;
    const auto angle = toNumber(shape_.value("FillGradientAngle", Aspect::Fill));
    return FillPaint{stops.first(), stops.last(), angle ? qRadiansToDegrees(*angle) : 90};
}

FillPaint Formatting::fill() const {
    const auto cell = [&](const char* name) { return shape_.value(name, Aspect::Fill); };
    const int pattern = wholeNumber(cell("FillPattern"), 1);
    if (pattern == 0)
        return {Qt::transparent};
    if (const auto gradient = ownGradient())
        return *gradient;
    FillPaint paint{literal(cell("FillForegnd"))};
    if (!paint.colour.isValid()) {
        paint = themedFill();
        paint.colour = setOffFromPage(paint.colour, 8);
        if (cell("FillGradientEnabled") == u"0" && paint.fadesTo.isValid())
            paint = {halfway(paint.colour, paint.fadesTo)};
    }
    paint.colour = withTransparency(paint.colour, cell("FillForegndTrans"));
    if (pattern == 1)
        return paint;
    const QColor back = literal(cell("FillBkgnd"));
    return patterned(pattern, paint.colour,
                     withTransparency(back.isValid() ? back : Qt::white, cell("FillBkgndTrans")));
}

double Formatting::lineNumber(const QString& cell, double fallback) const {
    if (const auto number = toNumber(shape_.value(cell, Aspect::Line)))
        return *number;
    const ThemeLine* style = themed(&ThemeStyles::lines, Aspect::Line);
    return style ? style->cells.value(cell, fallback) : fallback;
}

LinePaint Formatting::line() const {
    LinePaint paint{literal(shape_.value("LineColor", Aspect::Line)),
                    lineNumber("LineWeight", 1 / pixelsPerInch) * pixelsPerInch,
                    static_cast<int>(lineNumber("LinePattern", 1))};
    if (!paint.colour.isValid())
        paint.colour = setOffFromPage(themedLineColour(), 4);
    paint.colour = paint.pattern == 0
                       ? Qt::transparent
                       : withTransparency(paint.colour, shape_.value("LineColorTrans", Aspect::Line));
    return paint;
}

bool Formatting::hasShadow() const {
    return wholeNumber(shape_.value("ShdwPattern", Aspect::Fill), 0) != 0 &&
           toNumber(shape_.value("ShdwForegndTrans", Aspect::Fill)).value_or(0) < 1;
}

QColor Formatting::textColour(int row) const {
    const QColor colour = literal(shape_.value("Character", row, "Color", Aspect::Text));
    if (colour.isValid())
        return colour;
    const ThemeFont* style = themed(&ThemeStyles::fonts, Aspect::Text);
    return setOffFromPage(
        style ? themedStops({{style->colour}}, Aspect::Text).first() : quickColour(Aspect::Text), 2);
}

QString Formatting::typeface(int row) const {
    constexpr qsizetype longestName = 100;
    const QString value = shape_.value("Character", row, "Font", Aspect::Text).left(longestName);
    const QString name = toNumber(value) ? shape_.file().typefaces.value(value) : value;
    if (!name.isEmpty() && name != u"Themed")
        return name.left(longestName);
    const Theme* fonts = chosenTheme(shape_, "FontSchemeIndex");
    return fonts && !fonts->typeface.isEmpty() ? fonts->typeface.left(longestName) : "Calibri";
}

int Formatting::textStyle(int row) const {
    const ThemeFont* style = themed(&ThemeStyles::fonts, Aspect::Text);
    return wholeNumber(shape_.value("Character", row, "Style", Aspect::Text), style ? style->style : 0);
}

QColor Formatting::textBackground() const {
    const QString value = shape_.value("TextBkgnd", Aspect::Text);
    if (toNumber(shape_.value("TextBkgndTrans", Aspect::Text)).value_or(0) >= 1)
        return {};
    // Here 0 is no colour, and the numbered ones count from 1.
    return value.startsWith(u'#') ? literal(value) : shape_.file().colours.value(wholeNumber(value, 0) - 1);
}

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
    takeDashOfCode(line.pattern, style);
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
    if (const double clear = textCell(shape, "Character", spans.value(0).character, "ColorTrans", 0);
        clear > 0)
        style.textOpacity = quantized(std::max(1 - clear, 0.0));
    if (textCell(shape, "Paragraph", spans.value(0).paragraph, "Flags", 0) == 1)
        style.textDirection = TextDirection::RightToLeft;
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
    if (extras.link.startsWith(u'#') && !shape.user(own::link).isEmpty())
        extras.link = shape.user(own::link);
    shape.context().countInflated(extras.link.size() + extras.tooltip.size());
    extras.data = shapeDataOf(shape);
    return extras;
}

} // namespace elbowroom::visio
