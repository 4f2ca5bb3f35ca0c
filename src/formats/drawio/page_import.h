#pragma once

#include "formats/drawio/cells.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Turns cells into shapes and connectors, and notes what it had to approximate.
Page importPage(const Sheet& sheet, Reading& reading);

} // namespace elbowroom::drawio
