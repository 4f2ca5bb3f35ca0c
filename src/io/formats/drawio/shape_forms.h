#pragma once

// What a vertex is, as against how it is painted: its kind, its proportions and its artwork.

#include "io/formats/drawio/cell_style.h"
#include "model/diagram.h"

namespace elbowroom {
class ReadContext;
}

namespace elbowroom::drawio {

/// Sets `kind`, `group`, `art` and the lengths in `style`. The box, the pose and the colours must be set.
void importForm(const CellStyle& style, Shape& shape, ReadContext& context);

/// Makes the style draw the shape's kind and artwork, where `given` shows that it does not yet.
void exportForm(const Shape& shape, const Shape& given, CellStyle& style);
/// The same for its corner radius and its feature's size, once the kind is right.
void exportProportions(const Shape& shape, const Shape& given, CellStyle& style);

/// The style's value for `image`.
QString imageValue(const Image& image);

/// Lets routes cross the shape, as they do a lane.
void openAsScenery(Shape& shape);

} // namespace elbowroom::drawio
