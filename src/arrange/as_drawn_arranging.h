#pragma once

// Layout, Tidy and Re-route All as a user runs them: on the chart as it is drawn (see model/as_drawn.h).
// What was inferred is stored only for the items that the command changes. All work on any thread, and need
// a QGuiApplication to measure text.

#include "arrange/lay_out.h"
#include "model/as_drawn.h"

namespace elbowroom {

struct Arranged {
    Page page;
    QString inferred; ///< A sentence on what was read from the drawing and acted on. Empty if nothing was.
    QStringList leftAlone; ///< A sentence on each item that was too ambiguous to act on.
};

Arranged layOutAsDrawn(const Page& page, const routing::Settings& settings, const LayoutOptions& options = {},
                       const Task& task = {});

Arranged tidyAsDrawn(const Page& page, const routing::Settings& settings,
                     const std::optional<QSet<QString>>& only = {}, const Task& task = {});

/// Hands the connectors in `only`, or all that are not locked, to the router. No shape moves.
Arranged rerouteAsDrawn(const Page& page, const routing::Settings& settings,
                        const std::optional<QSet<QString>>& only = {}, const Task& task = {});

} // namespace elbowroom
