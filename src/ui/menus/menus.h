#pragma once

#include "ui/commands/commands.h"

namespace elbowroom {

void addEditCommands(Commands& commands, QMenu& menu);
void addChartCommands(Commands& commands, QMenu& menu);
void addArrangeCommands(Commands& commands, QMenu& menu);
void addPageCommands(Commands& commands, QMenu& menu);
/// Gives the canvas its context menus. Call it once all commands have been added.
void addContextMenus(Commands& commands);

} // namespace elbowroom
