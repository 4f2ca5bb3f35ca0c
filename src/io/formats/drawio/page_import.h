#pragma once

#include "io/formats/drawio/captions.h"
#include "io/formats/drawio/cells.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Each shape, connector and label takes its cell's XML along, and the page takes the rest.
Page importPage(const Sheet& sheet, const PageFacts& facts, ReadContext& context);

/// Lines and bare captions may have no width or height in draw.io; here they get a pixel.
QRectF shapeBox(const QRectF& box);
std::optional<QSizeF> expandedSizeOf(const Cell& cell);

} // namespace elbowroom::drawio
