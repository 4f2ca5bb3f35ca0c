#pragma once

#include "layout/text/text_block.h"

#include <QRectF>

namespace elbowroom {

/// A shape's label as it is drawn.
struct ShapeLabel {
    TextBlock text;
    QRectF box;          ///< What the text covers. For an empty label, where a caret would stand.
    bool turned = false; ///< Reads upward, in a title band on the left.
};

/// Wraps the label to the outline. One that cannot fit is set smaller, and past that it overflows;
/// it is never cut off.
ShapeLabel layOutLabel(const Shape& shape);

/// The shape's size, grown if need be so that its label fits at full size. Never smaller.
QSizeF sizeForLabel(const Shape& shape);

} // namespace elbowroom
