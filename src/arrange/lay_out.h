#pragma once

#include "model/layout_hints.h"
#include "model/page_change.h"

#include <QSet>

namespace elbowroom {

struct LayoutOptions {
    Flow flow = Flow::Down;
    LayoutHints hints;
    /// The shapes to place, each with all that is inside it. Unset: the whole page.
    std::optional<QSet<QString>> only;
};

/// Places shapes anew, keeping the top-left corner of what moves. Groups move as one, containers are
/// fitted to their members, and the connectors at moved shapes lose what was placed by hand. Nothing
/// is added or removed. There is no result if `progress` returns false.
/// Works on any thread. Labels are measured, so a QGuiApplication must exist.
std::optional<PageChange> layOut(const Page& page, const LayoutOptions& options = {},
                                 const routing::Progress& progress = {});

} // namespace elbowroom
