#pragma once

#include "model/style.h"

namespace elbowroom {

/// "#rrggbb" or "none".
QString colourText(Colour colour);

/// Reads a CSS colour, or "none".
/// Of light-dark() it takes the first. A translucent colour becomes what it looks like on white.
std::optional<Colour> parseColour(QStringView text);

/// What `colour` looks like on white at an opacity of 0 to 1.
Colour overWhite(Colour colour, double opacity);

} // namespace elbowroom
