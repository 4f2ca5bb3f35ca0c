#pragma once

class QMenu;

namespace elbowroom {

class Commands;
class NoticeBar;

/// Adds Update from Source and Write Back to Source to the File menu and Copy as Mermaid to the Edit menu,
/// and starts to watch the file that the diagram was made from.
void addMermaidCommands(Commands& commands, NoticeBar& notices, QMenu& file, QMenu& edit);

} // namespace elbowroom
