#pragma once

// The drawings that a style carries inline, as "shape=stencil(...)".

#include "model/artwork.h"

namespace elbowroom {
class ReadContext;
}

namespace elbowroom::drawio {

/// `shape` is that value, for a shape of `size` before any quarter turn. Empty if it is damaged.
Drawing readStencil(const QString& shape, QSizeF size, ReadContext& context);

QString stencilOf(const Drawing& drawing);

} // namespace elbowroom::drawio
