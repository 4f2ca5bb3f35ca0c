#include "model/default_look.h"

#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/style_properties.h"

#include <QHash>

#include <array>

namespace elbowroom {
namespace {

struct Tint {
    Colour panel;  ///< Lighter than the fill of any shape.
    Colour band;   ///< The fill of a container with a title band, whose body gets a wash of it.
    Colour border; ///< Lighter than a connector.
};

constexpr std::array<Tint, 6> containerTints{{{{0xf3f5fa}, {0xdde4f2}, {0xb4bfd3}},
                                              {{0xf1f9f2}, {0xd7eedb}, {0xa5cdb0}},
                                              {{0xfef8ec}, {0xfbebc8}, {0xe0c68f}},
                                              {{0xf7f3fd}, {0xe7ddf8}, {0xc3b4e4}},
                                              {{0xeef9fa}, {0xd0edf0}, {0x9ccbd0}},
                                              {{0xfef4f2}, {0xfaddd8}, {0xe6b5ad}}}};

/// Dark enough for a thin line on white, and with the most distinct first.
constexpr std::array<Colour, 10> lineColours{{{0x1f6fb2},
                                              {0xd9600b},
                                              {0x23873b},
                                              {0xc22a35},
                                              {0x7d4bb5},
                                              {0x0d9aa3},
                                              {0xd0459f},
                                              {0x9a7b00},
                                              {0x18246e},
                                              {0x7a4a32}}};

/// Can be seen on white and on a dark fill alike.
constexpr Colour lineOnAnyFill{0x84909e};

bool isDarkPanel(const Shape& shape) {
    return shape.kind == Kind::Container && shape.style->fill && isDark(*shape.style->fill);
}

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

} // namespace

QSizeF smallestSize(Kind kind) {
    const ShapeType& type = typeOf(kind);
    if (type.isSquare() || type.labelPlace != LabelPlace::Inside || type.purpose == Purpose::Container)
        return type.size;
    return type.size.boundedTo({80, type.size.height() > 60 ? 60.0 : 40.0});
}

bool hasDefaultLook(const Shape& shape) {
    return shape.style->fontSize == defaultLookFontSize;
}

void applyDefaultLook(Shape& shape) {
    fillUnsetSettings(shape);
}

void applyDefaultLook(Connector& connector) {
    fillUnsetSettings(connector);
}

bool applyTint(Shape& shape, qsizetype turn) {
    if (shape.kind != Kind::Container || shape.group || shape.style->fill || shape.style->stroke)
        return false;
    const Tint& tint = containerTints.at(turn % std::ssize(containerTints));
    shape.style.edit().fill = resolvedStyle(shape).titleBand == TitleBand::None ? tint.panel : tint.band;
    shape.style.edit().stroke = tint.border;
    return true;
}

void applyDefaultLook(Page& page) {
    qsizetype tinted = 0;
    for (Shape& shape : page.shapes) {
        applyDefaultLook(shape);
        tinted += applyTint(shape, tinted);
        if (shape.box.size() == defaultSize(shape.kind))
            shape.box.setSize(smallestSize(shape.kind));
    }
    applyDefaultLookToLines(page);
}

void applyDefaultLookToLines(Page& page) {
    // Any line may cross a dark container, where the usual line and its label would vanish.
    const bool crossesDark = std::ranges::any_of(std::as_const(page.shapes), isDarkPanel);
    for (Connector& connector : page.connectors) {
        applyDefaultLook(connector);
        Style& style = connector.style.edit();
        if (crossesDark && !style.stroke)
            style.stroke = lineOnAnyFill;
        if (crossesDark && !style.fill && !style.fontColor)
            style.fill = paperColour;
    }
}

bool colourBySource(Page& page) {
    const auto isColoured = [](const auto& item) { return item.style->stroke.has_value(); };
    const auto isColouredStep = [&](const Shape& shape) {
        return shape.kind != Kind::Container && isColoured(shape);
    };
    if (std::ranges::any_of(page.connectors, isColoured) || std::ranges::any_of(page.shapes, isColouredStep))
        return false;
    QHash<QString, int> leaving;
    for (const Connector& connector : std::as_const(page.connectors))
        ++leaving[connector.from.shape.value_or(QString())];
    QHash<QString, Colour> colours;
    for (Shape& shape : page.shapes) {
        Style& style = shape.style.edit();
        if (shape.kind != Kind::Container && shape.kind != Kind::Text && shape.kind != Kind::Junction)
            style.fill = style.fill.value_or(Colour{0xffffff});
        if (leaving.value(shape.id) < 2)
            continue;
        style.stroke = lineColours.at(colours.size() % lineColours.size());
        style.strokeWidth = style.strokeWidth.value_or(2.5);
        colours.insert(shape.id, *style.stroke);
    }
    for (Connector& connector : page.connectors)
        if (const auto found = colours.constFind(connector.from.shape.value_or(QString()));
            found != colours.cend())
            connector.style.edit().stroke = *found;
    return true;
}

Shape withoutDefaultLook(Shape shape) {
    for (const Tint& tint : containerTints)
        if (shape.kind == Kind::Container && shape.style->stroke == tint.border &&
            (shape.style->fill == tint.panel || shape.style->fill == tint.band))
            shape.style.edit().fill = shape.style.edit().stroke = std::nullopt;
    return withDefaultSettingsUnset(std::move(shape));
}

Connector withoutDefaultLook(Connector connector) {
    return withDefaultSettingsUnset(std::move(connector));
}

Page withoutDefaultLook(Page page) {
    const bool crossesDark = std::ranges::any_of(std::as_const(page.shapes), isDarkPanel);
    for (Shape& shape : page.shapes)
        shape = withoutDefaultLook(shape);
    for (Connector& connector : page.connectors) {
        connector = withoutDefaultLook(connector);
        if (crossesDark && connector.style->stroke == lineOnAnyFill)
            connector.style.edit().stroke.reset();
        if (crossesDark && connector.style->fill == paperColour)
            connector.style.edit().fill.reset();
    }
    return page;
}

Diagram newDiagram() {
    return {.defaults = {{anyShapeDefault, defaultLookOf(Shape())}}};
}

} // namespace elbowroom
