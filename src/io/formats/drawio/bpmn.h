#pragma once

// BPMN's shapes, which draw.io tells apart by further keys of the style.

#include "io/formats/drawio/cell_style.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Sets the kind, the symbol and the markers. False if the style is no event, gateway, task or sign.
bool importBpmn(const CellStyle& style, Shape& shape);

/// Sets the keys for the shape's symbol and markers, if the style is one that has such keys.
void exportBpmn(const Shape& shape, CellStyle& style);

} // namespace elbowroom::drawio
