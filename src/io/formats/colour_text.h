#pragma once

#include "model/style.h"

namespace elbowroom {

/// "#rrggbb" or "none".
QString colourText(Colour colour);

/// Reads the CSS forms: #rgb, #rrggbb (either with alpha), rgb(), hsl(), names, and "none".
/// Of light-dark() it takes the first. A translucent colour becomes what it looks like on white.
std::optional<Colour> parseColour(QStringView text);

/// What `colour` looks like on white at an opacity of 0 to 1.
Colour overWhite(Colour colour, double opacity);

} // namespace elbowroom
