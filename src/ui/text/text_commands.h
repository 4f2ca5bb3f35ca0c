#pragma once

class QMenu;

namespace elbowroom {

class Commands;

/// Adds Bold, Italic and the other text styles. They act on the label that is being typed, with a bar of
/// buttons over the canvas, or else on the whole of the selection's labels.
void addTextCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
