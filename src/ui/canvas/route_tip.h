#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// In plain text, why the connector's route is blocked or tight. Empty if it is neither.
QString routeTrouble(const Workspace& workspace, const QString& connector);

} // namespace elbowroom
