#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace elbowroom {

/// A key that this release does not know, kept so that a save writes it back.
struct UnknownKey {
    QString name;
    QByteArray json;
    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = QList<UnknownKey>;

struct Colour {
    std::uint32_t rgb = 0; ///< 0xrrggbb
    bool none = false;     ///< Nothing is painted.
    bool operator==(const Colour&) const = default;
};
inline constexpr Colour noColour{.rgb = 0, .none = true};

enum class Dash { Solid, Dashed, Dotted };
enum class Arrow { None, Filled, Open, Hollow, Diamond, HollowDiamond, Circle, HollowCircle, Cross };
enum class Align { Left, Center, Right };
enum class VerticalAlign { Top, Middle, Bottom };
/// Where a shape's label goes. Icons and small markers carry theirs outside.
enum class LabelPlace { Inside, Above, Below, Left, Right };
/// The edge of a container that holds its title band.
enum class TitleBand { None, Top, Left };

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

    UnknownKeys unknown;
    bool operator==(const Style&) const = default;
};

} // namespace elbowroom
