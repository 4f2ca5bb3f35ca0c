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

} // namespace elbowroom
