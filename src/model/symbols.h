#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The shape's symbol and markers, in the page's coordinates before its rotation.
QList<Figure> symbolFigures(const Shape& shape);

/// In the user's language.
QString titleOf(Symbol symbol);

} // namespace elbowroom
