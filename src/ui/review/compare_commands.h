#pragma once

class QMenu;

namespace elbowroom {

class Commands;
class FileMenu;

/// Fills the Compare menu.
void addCompareCommands(Commands& commands, FileMenu& files, QMenu& menu);

} // namespace elbowroom
