#include "model/look.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr Colour darkInk{0x1f2933};
constexpr Colour lineInk{0x52606d};

struct KindColours {
    Colour fill;
    Colour stroke;
};

KindColours coloursOf(Kind kind) {
    switch (kind) {
    case Kind::Terminator:
    case Kind::Ellipse: return {{0xe2f4e6}, {0x4c9a68}};
    case Kind::Decision: return {{0xfff3d6}, {0xcf9a2c}};
    case Kind::Data:
    case Kind::Document: return {{0xefe9fb}, {0x8670c2}};
    case Kind::Database: return {{0xdff3f4}, {0x3f949c}};
    case Kind::Preparation: return {{0xfde9dd}, {0xd0804d}};
    case Kind::Note: return {{0xfffbdc}, {0xbfae55}};
    case Kind::Text: return {noColour, noColour};
    case Kind::Container: return {{0xe6ebf1}, {0x94a1b2}};
    default: return {{0xe5effc}, {0x5585c4}};
    }
}

Colour inkOn(Colour background) {
    return isDark(background) ? paperColour : darkInk;
}

/// What shapes and connectors share, apart from colours.
Look commonLook(const Style& style) {
    Look look;
    look.strokeWidth = std::clamp(style.strokeWidth.value_or(look.strokeWidth), 0.0, 200.0);
    look.dash = style.dash.value_or(look.dash);
    look.fontFamily = style.fontFamily.value_or(look.fontFamily);
    look.fontSize = std::clamp(style.fontSize.value_or(look.fontSize), 1.0, 1000.0);
    look.bold = style.bold.value_or(look.bold);
    look.italic = style.italic.value_or(look.italic);
    look.underline = style.underline.value_or(look.underline);
    look.align = style.align.value_or(look.align);
    look.verticalAlign = style.verticalAlign.value_or(look.verticalAlign);
    return look;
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
    const Style& style = shape.style;
    const KindColours colours = coloursOf(shape.kind);
    Look look = commonLook(style);
    look.labelPlace = style.labelPlace.value_or(look.labelPlace);
    if (shape.group) {
        look.fill = look.stroke = noColour;
    } else {
        look.fill = style.fill.value_or(colours.fill);
        look.stroke = style.stroke.value_or(colours.stroke);
        if (shape.kind == Kind::Container)
            applyContainerLook(look, style);
    }
    const bool onFill = look.labelPlace == LabelPlace::Inside;
    look.fontColor = style.fontColor.value_or(inkOn(onFill ? look.fill : paperColour));
    return look;
}

Look lookOf(const Connector& connector) {
    const Style& style = connector.style;
    Look look = commonLook(style);
    look.stroke = style.stroke.value_or(lineInk);
    look.fontColor = style.fontColor.value_or(inkOn(style.fill.value_or(paperColour)));
    look.fill = style.fill.value_or(look.fontColor == paperColour ? lineInk : paperColour);
    look.startArrow = style.startArrow.value_or(look.startArrow);
    look.endArrow = style.endArrow.value_or(look.endArrow);
    look.rounded = style.rounded.value_or(look.rounded);
    look.jumps = style.jumps.value_or(look.jumps);
    return look;
}

QSizeF defaultSize(Kind kind) {
    switch (kind) {
    case Kind::Terminator:
    case Kind::Text: return {120, 40};
    case Kind::Decision:
    case Kind::Ellipse:
    case Kind::Note: return {120, 80};
    case Kind::Database: return {100, 80};
    case Kind::Container: return {320, 220};
    default: return {120, 60};
    }
}

bool isDark(Colour colour) {
    const auto channel = [&](int shift) { return static_cast<double>((colour.rgb >> shift) & 0xff); };
    return !colour.none && 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0) < 135;
}

} // namespace elbowroom
