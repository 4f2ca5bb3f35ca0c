#pragma once

#include "base/task.h"
#include "model/diagram.h"

#include <QSet>

namespace elbowroom {

/// The page in the same arrangement, but with what is nearly in line lined up, nearly equal gaps even,
/// overlaps parted and containers fitted. Tidying that changes nothing more. With `only`, other shapes
/// move just to make room. Locked shapes stay, and `keptFrames` never shrink. Needs a QGuiApplication.
/// The `held` shapes move only to part an overlap.
Page tidied(const Page& page, const std::optional<QSet<QString>>& only = {}, const Task& task = {},
            const QSet<QString>& keptFrames = {}, const QSet<QString>& held = {});

} // namespace elbowroom
