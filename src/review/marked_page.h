#pragma once

#include "review/diff.h"

namespace elbowroom {

/// A page that shows a comparison: what stayed in grey, and additions, removals, edits and moves in
/// their colours, with a key. Every connector runs as it does in its own diagram.
struct MarkedPage {
    Page page;
    QList<QRectF> areas; ///< Where each of the changes shows; null for one of the page itself.
};

/// Needs a QGuiApplication. Throws Cancelled.
MarkedPage markedPage(const Diagram& before, const Diagram& after, const PageDiff& diff,
                      const routing::Progress& progress = {});

/// A marked page for each page that differs, or the first in grey if none does.
Diagram markedDiagram(const Diagram& before, const Diagram& after, const Diff& diff);

} // namespace elbowroom
