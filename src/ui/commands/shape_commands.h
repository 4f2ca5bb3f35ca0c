#pragma once

#include "ui/commands/commands.h"

namespace elbowroom {

/// Turning, flipping, collapsing, and keeping the selection in the palette.
void addShapeCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
