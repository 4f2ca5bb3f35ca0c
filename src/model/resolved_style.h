#pragma once

#include "model/diagram.h"

#include <QSizeF>

namespace elbowroom {

using OptionalLength = std::optional<double>;
using OptionalColour = std::optional<Colour>;

/// A Style with every default filled in and every size within what can be drawn. The opacities of its
/// fill, stroke and text include that of the whole.
struct ResolvedStyle {
#define STYLE(key, Stored, Resolved, usual, ...) Resolved key = usual;
#include "model/style_properties.def"

    bool operator==(const ResolvedStyle&) const = default;
};

/// The colour that diagrams are drawn on, whatever the desktop's palette.
inline constexpr Colour paperColour{0xffffff};

ResolvedStyle resolvedStyle(const Shape& shape);
ResolvedStyle resolvedStyle(const Connector& connector);
ResolvedStyle resolvedStyle(const Connector& connector, const Label& label);

/// The size of a new shape.
QSizeF defaultSize(Kind kind);

/// Whether light text reads better on this colour than dark text.
bool isDark(Colour colour);

/// How far to shift a block within its area, as shares of the room to spare.
inline QPointF alignmentOf(const ResolvedStyle& look) {
    return {static_cast<int>(look.align) / 2.0, static_cast<int>(look.verticalAlign) / 2.0};
}

inline QRectF alignedIn(const QRectF& area, QSizeF size, QPointF alignment) {
    const QSizeF spare = area.size() - size;
    return {area.topLeft() + QPointF(spare.width() * alignment.x(), spare.height() * alignment.y()), size};
}

/// `size` is the one that a style gives its arrowhead.
inline double arrowLength(double strokeWidth, std::optional<double> size) {
    return size.value_or(5 + 2 * strokeWidth);
}

/// The share of a band's colour that its lane's body takes, so that members stand out.
inline double washOf(Colour band) {
    constexpr double wash = 0.22;
    return isDark(band) ? wash / 3 : wash;
}

/// How one figure of a shape that looks like `whole` is filled and stroked.
ResolvedStyle resolvedStyle(const Figure& figure, ResolvedStyle whole);

} // namespace elbowroom
