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
    /// Fits the shapes that the hints call unsized to their labels, in shorter lines if the chart is wide.
    bool fitsLabels = false;
    /// The room to aim at, in pixels. To shrink less on it, boxes close round their labels, gaps narrow, a
    /// long chain folds, and childless siblings are stacked.
    std::optional<QSizeF> sheet;
};

/// What a sheet of the paper has room for.
QSizeF sheetOf(const Paper& paper);

/// The page with its shapes placed anew, from the same top-left corner. Groups move as one, containers
/// are fitted to their members, and the connectors at placed shapes lose what was set by hand. A whole
/// page stores the flow. Locked shapes stay. Nothing is added, removed or reordered.
/// Works on any thread. Labels are measured, so a QGuiApplication must exist.
Page layOut(Page page, const LayoutOptions& options = {}, const Task& task = {});

/// The page's flow if it has one; or else along its lanes, or the way that most connectors run.
Flow readingFlow(const Page& page);

} // namespace elbowroom
