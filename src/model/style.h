#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <elbowroom/routing.h>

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
/// What a label does when it is too long for its shape.
enum class Wrap : std::uint8_t {
    Fit,   ///< Wraps, and then shrinks.
    Words, ///< Wraps.
    None,
};

/// How a shape or connector looks. What is unset takes the default for its kind and is not saved.
struct Style {
    std::optional<Colour> fill;
    std::optional<Colour> stroke;
    std::optional<double> strokeWidth;
    std::optional<Dash> dash;

    std::optional<Colour> fontColor;
    std::optional<QString> fontFamily;
    std::optional<double> fontSize; ///< In pixels.
    std::optional<bool> bold;
    std::optional<bool> italic;
    std::optional<bool> underline;
    std::optional<Align> align;
    std::optional<VerticalAlign> verticalAlign;

    // Shapes only.
    std::optional<LabelPlace> labelPlace;
    std::optional<TitleBand> titleBand;
    std::optional<double> titleSize; ///< The title band's thickness.

    // Connectors only.
    std::optional<Arrow> startArrow;
    std::optional<Arrow> endArrow;
    std::optional<bool> rounded; ///< Rounded corners.
    std::optional<bool> jumps;   ///< Hops over the lines that it crosses.
    std::optional<bool> trunk;   ///< False keeps it out of trunks.
    std::optional<bool> curved;
    std::optional<bool> doubled;         ///< Two lines side by side.
    std::optional<float> bandWidth;      ///< Makes it a block arrow of this width, filled with `bodyFill`.
    std::optional<float> startArrowSize; ///< The mark's length.
    std::optional<float> endArrowSize;

    // Paint.
    std::optional<float> opacity; ///< 0 to 1, of everything. The three others multiply it.
    std::optional<float> fillOpacity;
    std::optional<float> strokeOpacity;
    std::optional<float> textOpacity;
    std::optional<bool> shadow;
    std::optional<Colour> gradient;                 ///< The colour that the fill fades to,
    std::optional<routing::Flow> gradientDirection; ///< going this way.
    std::optional<Colour> bodyFill;                 ///< Of a container, below its title band.
    QList<double> dashPattern; ///< Of a line that is not solid: dashes and gaps in turn, in stroke widths.

    // A shape's geometry.
    std::optional<float> cornerRadius;
    std::optional<float> featureSize; ///< See Feature.

    // More of the text.
    std::optional<bool> strikeThrough;
    std::optional<Wrap> wrap;
    std::optional<bool> verticalText; ///< Reads upward.
    std::optional<bool> labelInBox;   ///< The label's area is the whole box, whatever the outline.
    std::optional<float> paddingLeft;
    std::optional<float> paddingTop;
    std::optional<float> paddingRight;
    std::optional<float> paddingBottom;
    std::optional<float> labelDx; ///< Shifts the label from where it would be.
    std::optional<float> labelDy;
    std::optional<Colour> labelFill; ///< The text's backing.
    std::optional<Colour> labelStroke;

    UnknownKeys unknown;
    bool operator==(const Style&) const = default;
};

} // namespace elbowroom
