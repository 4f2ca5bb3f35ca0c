#pragma once

#include "scene/text/text_block.h"

#include <QRectF>

namespace elbowroom {

/// A shape's label as it is drawn, before the shape's rotation.
struct ShapeLabel {
    TextBlock text;
    QRectF box;                 ///< What the text covers. For an empty label, where a caret would stand.
    bool turned = false;        ///< Runs vertically, and reads upward unless it is `stacked`.
    bool stacked = false;       ///< Reads downward with its full-width characters upright, as Chinese does.
    std::optional<QRectF> clip; ///< Nothing is drawn outside it.
};

/// Wraps the label to the outline. One that cannot fit is set smaller, if its look allows, and past that
/// it overflows. It is cut off only if its style says so.
ShapeLabel layOutLabel(const Shape& shape, Metrics metrics = Metrics::Installed);

/// How wide a shape grows for a word of that width. A very long word is broken instead.
double roomForWord(double word, double fontSize);

/// The shape's size, grown if need be so that its label fits at full size. Never smaller.
QSizeF sizeForLabel(const Shape& shape);

/// A label that no outline shields from connectors.
struct Caption {
    enum class Role { Title, Outside };
    Role role;
    QRectF box; ///< Upright, also round the label of a rotated shape.
};

/// A container's title or a label set outside its shape, if the shape has one. These are laid out by
/// standard metrics, so they need no fonts and are the same on every machine.
std::optional<Caption> captionOf(const Shape& shape);

} // namespace elbowroom
