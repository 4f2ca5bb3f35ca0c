#pragma once

// Styles, both ways. An export starts from the style that an item was imported with and changes only
// what the user changed, so that draw.io gets back the shapes and effects that Elbowroom cannot draw.

#include "formats/drawio/cell_style.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Whether a kind draws this style's shape as draw.io does.
bool hasOwnKind(const CellStyle& style);
/// Whether the shape is turned by 90 or 270 degrees, which an import keeps by swapping its sides.
bool isOnItsSide(const CellStyle& style);
/// Whether the edge runs at right angles.
bool isOrthogonal(const CellStyle& style);

/// Sets `kind`, `group` and `style`. The box must be set.
void importLook(const CellStyle& style, Shape& shape);
void importLook(const CellStyle& style, Connector& connector);
/// Sets the text settings alone.
void importTextLook(const CellStyle& from, Style& style);

CellStyle exportLook(const Shape& shape);
CellStyle exportLook(const Connector& connector);

} // namespace elbowroom::drawio
