#pragma once

class QMenu;

namespace elbowroom {

class Commands;

/// Layout and Tidy. Each acts on the selected shapes, or on the page if too little is selected to
/// arrange, and is one undo step.
void addLayoutCommands(Commands& commands, QMenu& menu);

/// Re-route All, which also offers a flow and trunks to a page that has neither.
void addRerouteCommand(Commands& commands, QMenu& menu);

} // namespace elbowroom
