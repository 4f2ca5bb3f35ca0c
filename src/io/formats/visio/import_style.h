#pragma once

#include "io/formats/visio/formatting.h"
#include "model/diagram.h"

namespace elbowroom::visio {

/// None if it is wholly transparent.
Colour colourOf(const QColor& colour);

void takeFill(const FillPaint& fill, Style& style);
void takeLine(const LinePaint& line, Style& style);

/// Whether the shape shows more than white space.
bool hasText(const Instance& shape);
/// The shape's text. The settings of its first letter go into `style`, and its runs say how the rest differ.
StyledText importText(const Instance& shape, Style& style);

/// Where a shape's text lies.
struct TextBlock {
    QRectF area;
    QTransform toPage;
    double angle = 0; ///< Of its lines on the page, in degrees clockwise.
};
TextBlock textBlockOf(const Instance& shape);

/// The link and the tooltip.
Extras importExtras(const Instance& shape);

} // namespace elbowroom::visio
