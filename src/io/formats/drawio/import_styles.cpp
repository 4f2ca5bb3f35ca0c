#include "io/formats/drawio/mapping.h"
#include "io/formats/html_text.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/quantize.h"
#include "model/shape_type.h"

#include <QMarginsF>

#include <algorithm>
#include <cmath>

namespace elbowroom::drawio {
namespace {

constexpr Colour black{0x000000};

std::optional<bool> trueOrUnset(bool holds) {
    return holds ? std::optional(true) : std::nullopt;
}

std::optional<float> lengthOrUnset(double length) {
    return quantized(length) == 0 ? std::nullopt : std::optional<float>(quantized(length));
}

double shareOf(const CellStyle& style, const QString& key) {
    return std::clamp(style.number(key).value_or(100) / 100, 0.0, 1.0);
}

std::optional<float> opacityOrUnset(double share) {
    return quantized(share) < 1 ? std::optional<float>(quantized(share)) : std::nullopt;
}

/// In draw.io, the opacity of the whole leaves the text alone.
void importOpacity(const CellStyle& from, Style& style) {
    const double whole = shareOf(from, "opacity");
    if (from.shape() == u"image") {
        style.opacity = opacityOrUnset(whole);
        return;
    }
    style.fillOpacity = opacityOrUnset(whole * shareOf(from, "fillOpacity"));
    style.strokeOpacity = opacityOrUnset(whole * shareOf(from, "strokeOpacity"));
}

/// Unset for none.
std::optional<Colour> paintOf(const CellStyle& style, const QString& key, Colour byDefault) {
    const auto colour = style.value(key) == u"default" ? byDefault : style.colour(key);
    return colour == noColour ? std::nullopt : colour;
}

void importLine(const CellStyle& from, Style& style) {
    style.stroke = from.colour("strokeColor").value_or(black);
    style.strokeWidth =
        quantized(std::clamp(from.number("strokeWidth").value_or(1), 0.0, limits::strokeWidth));
    importOpacity(from, style);
    style.shadow = trueOrUnset(from.flag("shadow"));
    if (!from.flag("dashed"))
        return;
    const QString pattern = from.flag("dashPattern") ? from.value("dashPattern") : "3 3";
    style.dash = pattern.startsWith(u"1 ") ? Dash::Dotted : Dash::Dashed;
    const double unit = from.flag("fixDash") ? std::max(*style.strokeWidth, 0.1) : 1;
    for (const QString& word : pattern.split(u' ', Qt::SkipEmptyParts).mid(0, 8))
        style.dashPattern.append(
            word.toDouble() > 0 ? quantized(std::clamp(word.toDouble() / unit, 0.1, 100.0)) : 1);
    if (style.dashPattern.size() % 2 == 1)
        style.dashPattern += QList(style.dashPattern);
}

/// The font, and what else all labels have.
Style textStyleOf(const CellStyle& from) {
    Style style = fontOf(from);
    style.textOpacity = from.flag("noLabel") ? 0 : opacityOrUnset(shareOf(from, "textOpacity"));
    style.labelStroke = paintOf(from, "labelBorderColor", black);
    if (const auto direction = fromWord<TextDirection>(from.value("textDirection"));
        direction != TextDirection::Auto)
        style.textDirection = direction;
    return style;
}

Align alignOf(const CellStyle& style) {
    return fromWord<Align>(style.value("align")).value_or(Align::Center);
}

VerticalAlign verticalAlignOf(const CellStyle& style) {
    return fromWord<VerticalAlign>(style.value("verticalAlign")).value_or(VerticalAlign::Middle);
}

/// draw.io keeps text that is aligned to the top or bottom a little further in.
QMarginsF paddingOf(const CellStyle& style) {
    const QString overflow = style.value("overflow");
    if (overflow == u"fill" || overflow == u"width")
        return {};
    const auto side = [&](const char* key) {
        return style.number("spacing").value_or(2) + style.number(key).value_or(0);
    };
    return {side("spacingLeft"), side("spacingTop") + (verticalAlignOf(style) == VerticalAlign::Top ? 5 : 0),
            side("spacingRight"),
            side("spacingBottom") + (verticalAlignOf(style) == VerticalAlign::Bottom ? 1 : 0)};
}

/// How far the padding moves text from the point that it is aligned to.
QPointF paddingShift(const CellStyle& style) {
    const QMarginsF padding = paddingOf(style);
    return {std::lerp(padding.left(), -padding.right(), static_cast<int>(alignOf(style)) / 2.0),
            std::lerp(padding.top(), -padding.bottom(), static_cast<int>(verticalAlignOf(style)) / 2.0)};
}

/// Where the label's box lies, in steps of the shape's size.
QPoint labelSteps(const CellStyle& style) {
    const auto step = [](const QString& value, QStringView before, QStringView after) {
        return value == before ? -1 : value == after ? 1 : 0;
    };
    return {step(style.value("labelPosition"), u"left", u"right"),
            step(style.value("verticalLabelPosition"), u"top", u"bottom")};
}

/// Inside also for a label that is outside in a way that no LabelPlace names.
LabelPlace labelPlaceOf(const CellStyle& style) {
    constexpr std::array<QPoint, 5> steps{{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    for (std::size_t place = 1; place < steps.size(); ++place) {
        if (labelSteps(style) == steps.at(place) && alignOf(style) == placeKeys.at(place).align &&
            verticalAlignOf(style) == placeKeys.at(place).verticalAlign && style.flag("horizontal", true))
            return static_cast<LabelPlace>(place);
    }
    return LabelPlace::Inside;
}

bool labelKeepsToOutline(const CellStyle& style, const Shape& shape) {
    return style.flag("boundedLbl") || typeOf(shape).purpose == Purpose::Container ||
           typeOf(shape).text == typeOf(Kind::Process).text ||
           QStringView(u"process process2 callout datastore module component mxgraph.c4.person2")
               .split(u' ')
               .contains(style.shape());
}

/// Returns how far the label lies from where these settings alone would put it.
QPointF importLabelArea(const CellStyle& from, Shape& shape) {
    Style& style = shape.style.edit();
    const LabelPlace place = labelPlaceOf(from);
    if (place != typeOf(shape).labelPlace)
        style.labelPlace = place;
    if (place != LabelPlace::Inside)
        return paddingShift(from) -
               paddingShift(CellStyle(QString("align=%1;verticalAlign=%2")
                                          .arg(from.value("align"), from.value("verticalAlign"))));
    const ResolvedStyle usual = resolvedStyle(shape);
    if (alignOf(from) != usual.align)
        style.align = alignOf(from);
    if (verticalAlignOf(from) != usual.verticalAlign)
        style.verticalAlign = verticalAlignOf(from);
    const QPoint steps = labelSteps(from);
    style.labelInBox = trueOrUnset(!steps.isNull() || !labelKeepsToOutline(from, shape));
    style.verticalText = trueOrUnset(!from.flag("horizontal", true) && usual.titleBand != TitleBand::Left);
    // Where the padding would be negative, its effect is a shift.
    const QMarginsF padding = paddingOf(from);
    const auto side = [](double length) {
        return static_cast<float>(quantized(std::clamp(length, 0.0, 1000.0)));
    };
    style.paddingLeft = side(padding.left());
    style.paddingTop = side(padding.top());
    style.paddingRight = side(padding.right());
    style.paddingBottom = side(padding.bottom());
    const QPointF padded(
        std::lerp<double>(*style.paddingLeft, -*style.paddingRight, static_cast<int>(alignOf(from)) / 2.0),
        std::lerp<double>(*style.paddingTop, -*style.paddingBottom,
                          static_cast<int>(verticalAlignOf(from)) / 2.0));
    return QPointF(steps.x() * shape.box.width(), steps.y() * shape.box.height()) + paddingShift(from) -
           padded;
}

void importGradient(const CellStyle& from, Style& style) {
    style.gradient = paintOf(from, "gradientColor", black);
    const auto* const way = std::ranges::find_if(compassPoints, [&](const char* name) {
        return from.value("gradientDirection") == QLatin1String(name);
    });
    if (style.gradient && way != compassPoints.begin() && way != compassPoints.end())
        style.gradientDirection = static_cast<Flow>(way - compassPoints.begin());
}

Style shapeStyleOf(const CellStyle& from) {
    Style style = textStyleOf(from);
    style.fill = from.colour("fillColor").value_or(paperColour);
    style.labelFill = paintOf(from, "labelBackgroundColor", paperColour);
    style.wrap = from.value("whiteSpace") == u"wrap" ? Wrap::Words : Wrap::None;
    importLine(from, style);
    style.clipLabel = trueOrUnset(from.value("overflow") == u"hidden");
    importGradient(from, style);
    joinOpacities(style);
    return style;
}

Arrow arrowOf(const CellStyle& style, const QString& end, const QString& usual) {
    QString name = style.value(end + "Arrow").isEmpty() ? usual : style.value(end + "Arrow");
    name.remove("Thin");
    const bool filled = style.flag(end + "Fill", true);
    for (const ArrowName& entry : arrowNames()) {
        if (name == QLatin1String(entry.name) && entry.filled.value_or(filled) == filled)
            return entry.arrow;
    }
    return Arrow::None;
}

/// draw.io's size leaves out the line's width.
std::optional<float> arrowSizeOf(const CellStyle& style, const QString& end, double strokeWidth) {
    constexpr double usual = 6;
    const double size = style.number(end + "Size").value_or(usual);
    return size == usual ? std::nullopt
                         : std::optional<float>(quantized(std::clamp(size + strokeWidth, 1.0, 200.0)));
}

} // namespace

std::span<const ArrowName> arrowNames() {
    using enum Arrow;
    static constexpr std::array<ArrowName, 28> names{{{None, "none"},
                                                      {Filled, "block", true},
                                                      {Hollow, "block", false},
                                                      {Notched, "classic", true},
                                                      {HollowNotched, "classic", false},
                                                      {Open, "open"},
                                                      {Diamond, "diamond", true},
                                                      {HollowDiamond, "diamond", false},
                                                      {Circle, "oval", true},
                                                      {HollowCircle, "oval", false},
                                                      {HollowCircle, "circle"},
                                                      {HollowCircle, "circlePlus"},
                                                      {HollowCircle, "halfCircle"},
                                                      {Cross, "cross"},
                                                      {Half, "async"},
                                                      {Half, "openAsync"},
                                                      {Double, "doubleBlock"},
                                                      {Slash, "dash"},
                                                      {Square, "box", true},
                                                      {HollowSquare, "box", false},
                                                      {One, "ERone"},
                                                      {One, "baseDash"},
                                                      {OnlyOne, "ERmandOne"},
                                                      {Many, "ERmany"},
                                                      {OneOrMany, "ERoneToMany"},
                                                      {ZeroOrOne, "ERzeroToOne"},
                                                      {ZeroOrMany, "ERzeroToMany"},
                                                      {ZeroOrMany, "manyOptional"}}};
    return names;
}

Style fontOf(const CellStyle& from) {
    // Without a colour of its own, our text would turn white on a dark fill.
    Style style{.fontColor = paintOf(from, "fontColor", black).value_or(black)};
    if (const QString family = from.value("fontFamily"); family != u"Helvetica" && from.flag("fontFamily"))
        applyTextProperty(u"font-family", family, style);
    applyTextProperty(u"font-size", from.value("fontSize"), style);
    const int bits = from.value("fontStyle").toInt();
    style.bold = trueOrUnset((bits & 1) != 0);
    style.italic = trueOrUnset((bits & 2) != 0);
    style.underline = trueOrUnset((bits & 4) != 0);
    style.strikeThrough = trueOrUnset((bits & 8) != 0);
    return style;
}

void importStyle(const CellStyle& style, const Geometry& geometry, Shape& shape, ReadContext& context) {
    const double rotation = quantized(std::remainder(style.number("rotation").value_or(0), 360));
    shape.pose = {style.quarterTurns(), style.flag("flipH"), style.flag("flipV"), rotation};
    shape.style = shapeStyleOf(style);
    importForm(style, shape, context);
    const QPointF shift = importLabelArea(style, shape) + (geometry.relative ? QPointF() : geometry.offset);
    Style& own = shape.style.edit();
    own.labelDx = lengthOrUnset(std::isfinite(shift.x()) ? shift.x() : 0);
    own.labelDy = lengthOrUnset(std::isfinite(shift.y()) ? shift.y() : 0);
    if (own.titleSize)
        own.bold = own.bold.value_or(false);
    if (shape.group)
        own.fill = own.stroke = std::nullopt;
    if (shape.kind == Kind::Container) {
        shape.role = fromWord<ContainerRole>(style.value(roleKey));
        shape.flow = fromWord<Flow>(style.value(flowKey));
    }
    if (style.flag("sketch") || style.flag("glass") || style.flag("comic"))
        context.approximate(FileText::tr("sketch and glass effects left out"));
}

void importStyle(const CellStyle& style, Connector& connector) {
    Style& own = connector.style.edit() = labelStyleOf(style);
    own.align.reset();
    own.verticalAlign.reset();
    own.verticalText.reset();
    own.wrap = Wrap::None;
    importLine(style, own);
    const QString shape = style.shape();
    if (const Arrow arrow = arrowOf(style, "start", "none"); arrow != Arrow::None)
        own.startArrow = arrow;
    if (const Arrow arrow = shape == u"link" ? Arrow::None : arrowOf(style, "end", "classic");
        arrow != Arrow::Filled)
        own.endArrow = arrow;
    own.startArrowSize = own.startArrow ? arrowSizeOf(style, "start", *own.strokeWidth) : std::nullopt;
    own.endArrowSize =
        own.endArrow != Arrow::None ? arrowSizeOf(style, "end", *own.strokeWidth) : std::nullopt;
    own.rounded = trueOrUnset(style.flag("rounded", true));
    own.curved = trueOrUnset(style.flag("curved"));
    own.jumps = trueOrUnset(style.flag("jumpStyle"));
    own.doubled = trueOrUnset(shape == u"link");
    if (!style.flag(trunkKey, true))
        own.trunk = false;
    joinOpacities(own);
    if (shape == u"flexArrow" || shape == u"arrow") {
        own.bandWidth = quantized(std::clamp(style.number("width").value_or(10), 1.0, 200.0));
        own.bodyFill = paintOf(style, "fillColor", paperColour).value_or(noColour);
    }
}

Style labelStyleOf(const CellStyle& from) {
    Style style = textStyleOf(from);
    style.fill = paintOf(from, "labelBackgroundColor", paperColour).value_or(noColour);
    if (alignOf(from) != Align::Center)
        style.align = alignOf(from);
    if (verticalAlignOf(from) != VerticalAlign::Middle)
        style.verticalAlign = verticalAlignOf(from);
    style.verticalText = trueOrUnset(!from.flag("horizontal", true));
    return style;
}

QPointF labelShiftOf(const CellStyle& style, const Cell& cell) {
    const QSizeF size = cell.type == Cell::Type::Vertex ? cell.geometry.box.size() : QSizeF(0, 0);
    const QPointF shares =
        labelSteps(style) +
        QPointF(static_cast<int>(alignOf(style)), static_cast<int>(verticalAlignOf(style))) / 2;
    return paddingShift(style) + QPointF(shares.x() * size.width(), shares.y() * size.height());
}

} // namespace elbowroom::drawio
