#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Drags a row of a table up or down. Its connectors follow.
Gesture draggingRow(Workspace& workspace, const QString& table, const QString& row);

} // namespace elbowroom
