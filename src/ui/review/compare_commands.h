#pragma once

class QMenu;
class QString;
class QWidget;

namespace elbowroom {

class Commands;
class FileMenu;
class NoticeBar;
struct Diagram;

/// Shows the changes that lead from the file to the open diagram, or a notice that there are none.
void compareWithFile(QWidget* window, const Diagram& open, NoticeBar& notices, const QString& path);

/// Fills the Compare menu.
void addCompareCommands(Commands& commands, FileMenu& files, QMenu& menu);

} // namespace elbowroom
