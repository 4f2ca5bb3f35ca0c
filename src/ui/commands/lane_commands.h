#pragma once

class QMenu;

namespace elbowroom {

class Commands;

/// The Lanes and Phases menu, and the "+" buttons on the pool that the selection is in.
void addLaneCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
