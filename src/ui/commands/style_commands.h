#pragma once

class QMenu;

namespace elbowroom {

class Commands;

/// Select Same Kind, Set as Default and the diagram's themes.
void addHouseStyleCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
