#include "model/look.h"

#include "model/shape_type.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr Colour darkInk{0x1f2933};
constexpr Colour lineInk{0x52606d};

Colour inkOn(Colour background) {
    return isDark(background) ? paperColour : darkInk;
}

/// Overrides `value` if the style has a say.
template <class Value, class Setting>
void take(Value& value, const std::optional<Setting>& setting) {
    if (setting)
        value = *setting;
}

void applyTextLook(Look& look, const Style& style) {
    take(look.fontFamily, style.fontFamily);
    look.fontSize = std::clamp(style.fontSize.value_or(look.fontSize), 1.0, 1000.0);
    take(look.bold, style.bold);
    take(look.italic, style.italic);
    take(look.underline, style.underline);
    take(look.strikeThrough, style.strikeThrough);
    take(look.align, style.align);
    take(look.verticalAlign, style.verticalAlign);
    take(look.wrap, style.wrap);
    take(look.verticalText, style.verticalText);
    take(look.paddingLeft, style.paddingLeft);
    take(look.paddingTop, style.paddingTop);
    take(look.paddingRight, style.paddingRight);
    take(look.paddingBottom, style.paddingBottom);
    take(look.labelDx, style.labelDx);
    take(look.labelDy, style.labelDy);
    take(look.labelFill, style.labelFill);
    take(look.labelStroke, style.labelStroke);
    if (style.textOpacity)
        look.textOpacity = look.opacity * *style.textOpacity;
}

/// What shapes and connectors share, apart from colours.
Look commonLook(const Style& style) {
    Look look;
    look.strokeWidth = std::clamp(style.strokeWidth.value_or(look.strokeWidth), 0.0, 200.0);
    take(look.dash, style.dash);
    look.dashPattern = style.dashPattern;
    look.textOpacity = look.opacity = style.opacity.value_or(1);
    look.fillOpacity = look.opacity * style.fillOpacity.value_or(1);
    look.strokeOpacity = look.opacity * style.strokeOpacity.value_or(1);
    take(look.shadow, style.shadow);
    look.bodyFill = style.bodyFill;
    applyTextLook(look, style);
    return look;
}

void applyLabelColours(Look& look, std::optional<Colour> fill, std::optional<Colour> fontColor) {
    look.fontColor = fontColor.value_or(inkOn(fill.value_or(paperColour)));
    look.fill = fill.value_or(look.fontColor == paperColour ? lineInk : paperColour);
}

void applyContainerLook(Look& look, const Style& style) {
    look.titleBand = style.titleBand.value_or(TitleBand::Top);
    look.titleSize = std::max(style.titleSize.value_or(look.titleSize), 0.0);
    if (look.titleBand == TitleBand::None)
        look.verticalAlign = style.verticalAlign.value_or(VerticalAlign::Top);
    else
        look.bold = style.bold.value_or(true);
}

} // namespace

Look lookOf(const Shape& shape) {
    const Style& style = *shape.style;
    const ShapeType& type = typeOf(shape);
    Look look = commonLook(style);
    look.labelPlace = style.labelPlace.value_or(type.labelPlace);
    take(look.gradient, style.gradient);
    take(look.gradientDirection, style.gradientDirection);
    if (shape.group) {
        look.fill = look.stroke = noColour;
    } else {
        look.fill = style.fill.value_or(type.colours.fill);
        look.stroke = style.stroke.value_or(type.colours.stroke);
        if (shape.kind == Kind::Container)
            applyContainerLook(look, style);
        if (shape.collapsed && look.titleBand != TitleBand::None) { // Nothing but its title is left.
            look.titleBand = shape.box.width() >= shape.box.height() ? TitleBand::Top : TitleBand::Left;
            look.titleSize = std::min(shape.box.width(), shape.box.height());
        }
    }
    const bool onFill = look.labelPlace == LabelPlace::Inside && look.fillOpacity > 0.5;
    const Colour behind = onFill ? look.fill : paperColour;
    look.fontColor = style.fontColor.value_or(inkOn(look.labelFill.none ? behind : look.labelFill));
    return look;
}

Look lookOf(const Connector& connector) {
    const Style& style = *connector.style;
    Look look = commonLook(style);
    look.stroke = style.stroke.value_or(lineInk);
    applyLabelColours(look, style.fill, style.fontColor);
    take(look.startArrow, style.startArrow);
    take(look.endArrow, style.endArrow);
    take(look.startArrowSize, style.startArrowSize);
    take(look.endArrowSize, style.endArrowSize);
    take(look.rounded, style.rounded);
    take(look.jumps, style.jumps);
    take(look.trunk, style.trunk);
    take(look.curved, style.curved);
    take(look.doubled, style.doubled);
    take(look.bandWidth, style.bandWidth);
    return look;
}

Look lookOf(const Connector& connector, const Label& label) {
    const Style& own = *label.style;
    Look look = lookOf(connector);
    applyTextLook(look, own);
    applyLabelColours(look, own.fill ? own.fill : connector.style->fill,
                      own.fontColor ? own.fontColor : connector.style->fontColor);
    return look;
}

QSizeF defaultSize(Kind kind) {
    return typeOf(kind).size;
}

bool isDark(Colour colour) {
    const auto channel = [&](int shift) { return static_cast<double>((colour.rgb >> shift) & 0xff); };
    return !colour.none && 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0) < 135;
}

} // namespace elbowroom
