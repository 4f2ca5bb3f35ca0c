#pragma once

#include "base/task.h"
#include "model/layout_hints.h"

#include <QSet>

namespace elbowroom {

struct LayoutOptions {
    std::optional<Flow> flow; ///< Unset: the page's own, or else the way that it reads now.
    LayoutHints hints;
    /// The shapes to place, each with all that is inside it. Unset: the whole page.
    std::optional<QSet<QString>> only;
};

/// The page with its shapes placed anew, from the same top-left corner. Groups move as one, containers
/// are fitted to their members, and the connectors at placed shapes lose what was set by hand. A whole
/// page stores the flow. Nothing is added, removed or reordered.
/// Works on any thread. Labels are measured, so a QGuiApplication must exist.
Page layOut(Page page, const LayoutOptions& options = {}, const Task& task = {});

/// The page's flow if it has one; or else along its lanes, or the way that most connectors run.
Flow readingFlow(const Page& page);

} // namespace elbowroom
