#pragma once

// Which item of the page a new one should take after.

#include "editor/document.h"

namespace elbowroom {

/// The shape to copy a style from, among those for which `alike` holds. The source's targets come first, then
/// the source, then any other, and the nearest wins a tie. Null if there is none.
const Shape* modelFor(const Document& document, const Shape& shape, const std::optional<QString>& source,
                      const std::function<bool(const Shape&)>& alike);

/// The connector to copy a style from: one with the commonest style at its two shapes, or else around them.
/// Lines to notes and lines between steps are counted apart. Null if there is none.
const Connector* modelFor(const Document& document, const Connector& connector);

} // namespace elbowroom
