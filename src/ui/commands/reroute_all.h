#pragma once

class QMenu;

namespace elbowroom {

class Commands;

/// Re-route All, which also offers a flow and trunks to a page that has neither.
void addRerouteCommand(Commands& commands, QMenu& menu);

} // namespace elbowroom
