#pragma once

#include "model/layout_hints.h"
#include "model/page_change.h"

#include <QSet>

#include <chrono>

namespace elbowroom {

struct ArrangeOptions {
    LayoutHints hints;
    /// The shapes to place, each with all that is inside it. Unset: the whole page.
    std::optional<QSet<QString>> only;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    QString program = QStringLiteral("dot");
};

struct Arrangement {
    /// Moved shapes, containers fitted to their members, and the connectors at those shapes with their
    /// waypoints and pins cleared. Nothing is added or removed.
    PageChange change;
    /// Empty, or for the user: why Graphviz gave no answer, so that this is a plain placement.
    QString problem;
};

/// Lays out a page with Graphviz, keeping the top-left corner of what moves. Groups move as one.
/// Blocks, on any thread, and calls `progress` every few milliseconds while it waits for Graphviz;
/// there is no result if that returns false. Labels are measured, so a QGuiApplication must exist.
std::optional<Arrangement> arrange(const Page& page, const ArrangeOptions& options = {},
                                   const routing::Progress& progress = {});

} // namespace elbowroom
