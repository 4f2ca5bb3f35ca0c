#pragma once

#include "base/task.h"

#include <QString>

class QWidget;

namespace elbowroom {

enum class Cancelling { Allowed, Refused };

/// Runs `work` on another thread and returns when it ends, passing on what it throws. If that takes
/// more than a moment, a modal dialog shows `label` and the progress while the window keeps painting.
/// Returns false if the user cancelled, which `work` learns from its Task.
bool runLongTask(QWidget* window, const QString& label, const std::function<void(const Task&)>& work,
                 Cancelling cancelling = Cancelling::Allowed);

} // namespace elbowroom
