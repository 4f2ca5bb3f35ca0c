#pragma once

// Which item of the page a new one should take after.

#include "editor/document.h"

namespace elbowroom {

/// Of the other shapes for which `alike` holds: one that `source` leads to, or else the source, or else
/// any, and of those the nearest. Null if there is none.
const Shape* modelFor(const Document& document, const Shape& shape, const std::optional<QString>& source,
                      const std::function<bool(const Shape&)>& alike);

/// One with the style that is commonest at the connector's two shapes, or else around them. A line to a
/// note is no model for a step's, nor the reverse. Null if there is none.
const Connector* modelFor(const Document& document, const Connector& connector);

} // namespace elbowroom
