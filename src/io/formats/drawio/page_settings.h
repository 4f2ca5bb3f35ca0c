#pragma once

// What a sheet says of its page as a whole, both ways.

#include "io/formats/drawio/cells.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Sets the id, background, paper, flow and trunks. The page must have its items.
void importSettings(const Sheet& sheet, Page& page);
/// All of those but the id.
void exportSettings(const Page& page, Sheet& sheet);

} // namespace elbowroom::drawio
