#pragma once

#include "base/task.h"
#include "review/diff.h"

namespace elbowroom {

/// A page that shows a comparison: what stayed in grey, and additions, removals, edits and moves in
/// their colours, with a key. Connectors run as in their own diagram, unless a removed shape is in the way.
struct MarkedPage {
    Page page;
    QList<QRectF> areas; ///< Where each of the changes shows; null for one of the page or of what is hidden.
};

struct Comparison {
    Diff diff;
    QList<MarkedPage> pages; ///< One for each of the diff's or, if no page differs, the first in grey.

    [[nodiscard]] Diagram diagram() const;
};

/// Needs a QGuiApplication. Throws Cancelled.
Comparison markChanges(const Diagram& before, const Diagram& after, const Task& task = {});

} // namespace elbowroom
