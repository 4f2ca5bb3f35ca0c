#pragma once

#include <QPointF>

namespace elbowroom {

class Commands;

/// Pops up the commands that suit the selection.
void showContextMenu(Commands& commands, QPoint onScreen, QPointF onPage);

} // namespace elbowroom
