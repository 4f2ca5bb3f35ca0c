#pragma once

#include "base/task.h"
#include "model/layout_hints.h"

namespace elbowroom {

/// What a source, such as a Mermaid text, said of a page and what it says now.
struct PageUpdate {
    Page before;
    Page after;
    /// For `after`. Its shapes take their sizes only where `unsized` leaves them out.
    LayoutHints hints;
};

/// The page with just those changes that lead from `before` to `after`. Shapes are matched by id and
/// connectors by their ends, so all else stays: places, sizes, hand-placed segments, and whatever the
/// source cannot say. New shapes go by their neighbours.
/// Works on any thread, needs a QGuiApplication, and throws Cancelled and FileError.
Page updated(Page page, const PageUpdate& update, const Task& task = {});

} // namespace elbowroom
