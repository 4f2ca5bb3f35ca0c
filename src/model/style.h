#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <elbowroom/types.h>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace elbowroom {

/// A key that this release does not know, or a known key with a word that it does not, kept so that a
/// save writes it back.
struct UnknownKey {
    QString name;
    QByteArray json;
    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = QList<UnknownKey>;

inline bool hasKey(const UnknownKeys& keys, QStringView name) {
    return std::ranges::any_of(keys, [&](const UnknownKey& key) { return key.name == name; });
}

/// For an edit that sets a key to its default, which would otherwise bring an unknown word back.
inline void forgetKey(UnknownKeys& keys, QStringView name) {
    keys.removeIf([&](const UnknownKey& key) { return key.name == name; });
}

struct Colour {
    std::uint32_t rgb = 0; ///< 0xrrggbb
    bool none = false;     ///< Nothing is painted.
    bool operator==(const Colour&) const = default;
};
inline constexpr Colour noColour{.rgb = 0, .none = true};

enum class Dash : std::uint8_t { Solid, Dashed, Dotted };
enum class Arrow : std::uint8_t {
    // clang-format off
    None, Filled, Open, Hollow, Diamond, HollowDiamond, Circle, HollowCircle, Cross,
    Notched, HollowNotched, Half, Double, Slash, Square, HollowSquare,
    One, OnlyOne, Many, OneOrMany, ZeroOrOne, ZeroOrMany, // Crow's feet.
    // clang-format on
};
enum class Align : std::uint8_t { Left, Center, Right };
enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };
/// Where a shape's label goes. Icons and small markers carry theirs outside.
enum class LabelPlace : std::uint8_t { Inside, Above, Below, Left, Right };
/// The edge of a container that holds its title band.
enum class TitleBand : std::uint8_t { None, Top, Left };
enum class TextDirection : std::uint8_t { Auto, LeftToRight, RightToLeft };
/// What a label does when it is too long for its shape.
enum class Wrap : std::uint8_t {
    Fit,   ///< Wraps, and then shrinks.
    Words, ///< Wraps.
    None,
};

using routing::Flow;

/// The lengths of dashes and gaps in turn, in stroke widths.
using DashPattern = QList<double>;

/// A style's member for a property. A dash pattern needs no optional, since an empty one is unset.
template <class Value>
using Setting = std::conditional_t<std::is_same_v<Value, DashPattern>, Value, std::optional<Value>>;

/// How a shape or connector looks. What is unset takes the default for its kind and is not saved.
struct Style {
#define STYLE(key, Stored, ...) Setting<Stored> key;
#include "model/style_properties.def"

    UnknownKeys unknown;
    bool operator==(const Style&) const = default;
};

} // namespace elbowroom
