#include "model/resolved_style.h"

#include "model/shape_type.h"
#include "model/style_properties.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr Colour darkInk{0x1f2933};
constexpr Colour lineInk{0x52606d};

Colour inkOn(Colour background) {
    return isDark(background) ? paperColour : darkInk;
}

/// Overrides the properties that apply to `targets`, a set of traits, with what the style sets.
void applySettings(ResolvedStyle& resolved, const Style& style, int targets) {
    if (&style == &*CopyOnWrite<Style>()) // Most items share the style that sets nothing.
        return;
    forEachStyleProperty([&](auto property) {
        const auto& setting = style.*property.setting;
        if (!property.has(targets))
            return;
        if constexpr (std::is_same_v<decltype(setting), const DashPattern&>)
            resolved.*property.resolved = setting;
        else if (setting)
            resolved.*property.resolved = *setting;
    });
}

/// Works out the values that depend on others, and bounds the sizes.
void finishResolving(ResolvedStyle& resolved) {
    resolved.strokeWidth = std::clamp(resolved.strokeWidth, 0.0, 200.0);
    resolved.fontSize = std::clamp(resolved.fontSize, fontRange.least, fontRange.most);
    resolved.titleSize = std::max(resolved.titleSize, 0.0);
    resolved.fillOpacity *= resolved.opacity;
    resolved.strokeOpacity *= resolved.opacity;
    resolved.textOpacity *= resolved.opacity;
}

ResolvedStyle resolvedOnConnector(const Style& line, const Style& label) {
    ResolvedStyle resolved{.stroke = lineInk};
    applySettings(resolved, line, OnConnectors);
    applySettings(resolved, label, OnLabels);
    finishResolving(resolved);
    const bool hasFill = line.fill || label.fill;
    if (!line.fontColor && !label.fontColor)
        resolved.fontColor = inkOn(hasFill ? resolved.fill : paperColour);
    if (!hasFill)
        resolved.fill = resolved.fontColor == paperColour ? lineInk : paperColour;
    return resolved;
}

} // namespace

ResolvedStyle resolvedStyle(const Shape& shape) {
    const Style& style = *shape.style;
    const ShapeType& type = typeOf(shape);
    ResolvedStyle resolved{
        .fill = type.colours.fill, .stroke = type.colours.stroke, .labelPlace = type.labelPlace};
    const bool framed = isContainer(shape);
    resolved.bold = shape.kind == Kind::Table;
    if (framed) {
        resolved.titleBand = TitleBand::Top;
        resolved.bold = style.titleBand != TitleBand::None;
        resolved.verticalAlign = resolved.bold ? VerticalAlign::Middle : VerticalAlign::Top;
    }
    applySettings(resolved, style, framed ? OnShapes | OnContainers : OnShapes);
    finishResolving(resolved);
    if (shape.group)
        resolved.fill = resolved.stroke = noColour;
    if (shape.collapsed && resolved.titleBand != TitleBand::None) { // Nothing but its title is left.
        resolved.titleBand = shape.box.width() >= shape.box.height() ? TitleBand::Top : TitleBand::Left;
        resolved.titleSize = std::min(shape.box.width(), shape.box.height());
    }
    const bool onFill = resolved.labelPlace == LabelPlace::Inside && resolved.fillOpacity > 0.5;
    const Colour behind = onFill ? resolved.fill : paperColour;
    resolved.fontColor =
        style.fontColor.value_or(inkOn(resolved.labelFill.none ? behind : resolved.labelFill));
    return resolved;
}

ResolvedStyle resolvedStyle(const Connector& connector) {
    return resolvedOnConnector(*connector.style, *CopyOnWrite<Style>());
}

ResolvedStyle resolvedStyle(const Connector& connector, const Label& label) {
    return resolvedOnConnector(*connector.style, *label.style);
}

QSizeF defaultSize(Kind kind) {
    return typeOf(kind).size;
}

bool isDark(Colour colour) {
    const auto channel = [&](int shift) { return static_cast<double>((colour.rgb >> shift) & 0xff); };
    return !colour.none && 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0) < 135;
}

ResolvedStyle resolvedStyle(const Figure& figure, ResolvedStyle whole) {
    const auto colourOf = [fill = whole.fill, stroke = whole.stroke](const Paint& paint) {
        const auto* ink = std::get_if<Ink>(&paint);
        return !ink ? std::get<Colour>(paint) : *ink == Ink::Fill ? fill : stroke;
    };
    whole.fill = colourOf(figure.fill);
    whole.stroke = colourOf(figure.stroke);
    whole.strokeWidth = figure.strokeWidth.value_or(whole.strokeWidth);
    whole.dash = figure.dash.value_or(whole.dash);
    if (figure.fill != Paint(Ink::Fill))
        whole.gradient = noColour;
    return whole;
}

} // namespace elbowroom
