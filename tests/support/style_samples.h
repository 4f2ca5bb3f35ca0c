#pragma once

// A value for every row of the style table, so that a test covers a new property without being told of it.

#include "model/style_properties.h"

namespace elbowroom {

/// Sets the property to a value that is not its default.
template <class Stored, class Resolved>
void setSampleValue(Style& style, const StyleProperty<Stored, Resolved>& property) {
    const Resolved usual = ResolvedStyle().*property.resolved;
    Setting<Stored>& setting = style.*property.setting;
    if constexpr (std::is_same_v<Stored, Colour>)
        setting = Colour{0xcc2266};
    else if constexpr (std::is_same_v<Stored, QString>)
        setting = "Courier New";
    else if constexpr (std::is_same_v<Stored, DashPattern>)
        setting = {9, 5};
    else if constexpr (std::is_same_v<Stored, bool>)
        setting = !usual;
    else if constexpr (std::is_enum_v<Stored>)
        setting = static_cast<Stored>(static_cast<int>(usual) == 2 ? 0 : 2);
    else
        setting = property.range.most == 1 ? 0.25F : 19.0F;
}

/// A style that sets every property which has one of the traits.
inline Style sampleStyle(int traits) {
    Style style;
    forEachStyleProperty([&](auto property) {
        if (property.has(traits))
            setSampleValue(style, property);
    });
    return style;
}

} // namespace elbowroom
