#include "model/default_look.h"

#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/style_properties.h"

#include <array>

namespace elbowroom {
namespace {

/// Containers take these in turn. The fills are lighter than any shape's, and the borders than a connector.
constexpr std::array<Colours, 6> containerTints{{{{0xf3f5fa}, {0xb4bfd3}},
                                                 {{0xf1f9f2}, {0xa5cdb0}},
                                                 {{0xfef8ec}, {0xe0c68f}},
                                                 {{0xf7f3fd}, {0xc3b4e4}},
                                                 {{0xeef9fa}, {0x9ccbd0}},
                                                 {{0xfef4f2}, {0xe6b5ad}}}};

Style defaultLookOf(const Connector&) {
    return {.fontSize = defaultLookFontSize - 1, .rounded = true};
}

Style defaultLookOf(const Shape& shape) {
    if (shape.group)
        return {};
    Style look{.fontSize = defaultLookFontSize};
    if (shape.kind != Kind::Container)
        return look;
    look.strokeWidth = 1;
    if (shape.role || shape.style->titleBand.value_or(TitleBand::None) != TitleBand::None)
        return look;
    look.titleBand = TitleBand::None;
    look.bold = true;
    look.align = Align::Left;
    look.cornerRadius = 8;
    look.paddingLeft = 10;
    look.paddingTop = 7;
    return look;
}

template <class Item>
void fillUnsetSettings(Item& item) {
    const Style look = defaultLookOf(item);
    forEachStyleProperty([&](auto property) {
        const auto& wanted = look.*property.setting;
        if (const std::remove_cvref_t<decltype(wanted)> unset{};
            wanted != unset && (*item.style).*property.setting == unset)
            item.style.edit().*property.setting = wanted;
    });
}

template <class Item>
Item withDefaultSettingsUnset(Item item) {
    const Style look = defaultLookOf(item);
    forEachStyleProperty([&](auto property) {
        if (auto& setting = item.style.edit().*property.setting; setting == look.*property.setting)
            setting = {};
    });
    return item;
}

/// Icons and markers keep their size, since their labels do not decide it.
QSizeF smallestSize(const ShapeType& type) {
    if (type.isSquare() || type.labelPlace != LabelPlace::Inside || type.purpose == Purpose::Container)
        return type.size;
    return type.size.boundedTo({80, type.size.height() > 60 ? 60.0 : 40.0});
}

} // namespace

void applyDefaultLook(Shape& shape) {
    fillUnsetSettings(shape);
}

void applyDefaultLook(Connector& connector) {
    fillUnsetSettings(connector);
}

void tintContainers(Page& page) {
    std::size_t turn = 0;
    for (Shape& shape : page.shapes) {
        if (shape.kind != Kind::Container || shape.style->fontSize != defaultLookFontSize ||
            shape.style->fill || shape.style->stroke)
            continue;
        const Colours& tint = containerTints.at(turn++ % containerTints.size());
        Style& style = shape.style.edit();
        style.fill = tint.fill;
        style.stroke = tint.stroke;
        if (resolvedStyle(shape).titleBand != TitleBand::None)
            style.bodyFill = tint.fill;
    }
}

void removeTint(Shape& shape) {
    for (const Colours& tint : containerTints)
        if (shape.kind == Kind::Container && shape.style->stroke == tint.stroke)
            forEachColour(shape.style.edit(), [&](std::optional<Colour>& colour) {
                if (colour == tint.fill || colour == tint.stroke)
                    colour.reset();
            });
}

void applyDefaultLook(Page& page) {
    for (Shape& shape : page.shapes) {
        applyDefaultLook(shape);
        if (shape.box.size() == defaultSize(shape.kind))
            shape.box.setSize(smallestSize(typeOf(shape)));
    }
    for (Connector& connector : page.connectors)
        applyDefaultLook(connector);
    tintContainers(page);
}

Shape withoutDefaultLook(Shape shape) {
    removeTint(shape);
    return withDefaultSettingsUnset(std::move(shape));
}

Connector withoutDefaultLook(Connector connector) {
    return withDefaultSettingsUnset(std::move(connector));
}

Diagram newDiagram() {
    return {.defaults = {{anyShapeDefault, defaultLookOf(Shape())},
                         {connectorDefault, defaultLookOf(Connector())}}};
}

} // namespace elbowroom
