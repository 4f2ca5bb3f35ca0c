#pragma once

#include "model/limits.h"
#include "model/resolved_style.h"

namespace elbowroom {

struct NumberRange {
    double least;
    double most;
};
inline constexpr NumberRange noRange{0, 0}; ///< Stands in for the range of what is not a number.
inline constexpr NumberRange unitRange{0, 1};
inline constexpr NumberRange anyLength{0, routing::coordinateLimit};
inline constexpr NumberRange anyShift{-routing::coordinateLimit, routing::coordinateLimit};
inline constexpr NumberRange strokeRange{0, limits::strokeWidth};
inline constexpr NumberRange fontRange{1, limits::fontSize};

enum StyleTrait : std::uint8_t {
    OnShapes = 1,
    OnContainers = 2, ///< Applies to containers and to no other shapes.
    OnConnectors = 4,
    OnLabels = 8, ///< A connector's label can override it.
    OnItems = OnShapes | OnConnectors,
    Anywhere = OnItems | OnLabels,
    AffectsSize = 16, ///< Changes the room that a label needs.
    Portable = 32,    ///< Paste Style carries it from a shape to a connector, and back.
    Individual = 64,  ///< Belongs to one item, so Paste Style leaves it alone.
};

/// One row of style_properties.def.
template <class Stored, class Resolved>
struct StyleProperty {
    static constexpr bool isColour = std::is_same_v<Stored, Colour>;
    static constexpr bool isNumber = std::is_floating_point_v<Stored>;

    const char* key;
    Setting<Stored> Style::*setting;
    Resolved ResolvedStyle::*resolved;
    NumberRange range;
    int traits;

    [[nodiscard]] constexpr bool has(int anyOf) const { return (traits & anyOf) != 0; }
};

/// Calls `visit` with each StyleProperty, in the table's order.
template <class Visit>
void forEachStyleProperty(Visit visit) {
#define STYLE(key, Stored, Resolved, usual, range, traits)                                                   \
    visit(StyleProperty<Stored, Resolved>{#key, &Style::key, &ResolvedStyle::key, range, traits});
#include "model/style_properties.def"
}

/// Calls `visit` with the setting of each colour in the style, set or not.
template <class Visit>
void forEachColour(Style& style, Visit visit) {
    forEachStyleProperty([&](auto property) {
        if constexpr (property.isColour)
            visit(style.*property.setting);
    });
}

/// Copies the settings of the properties that have the trait.
inline void copySettings(Style& style, const Style& source, StyleTrait trait) {
    forEachStyleProperty([&](auto property) {
        if (property.has(trait))
            style.*property.setting = source.*property.setting;
    });
}

} // namespace elbowroom
