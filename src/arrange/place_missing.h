#pragma once

#include "base/task.h"
#include "model/layout_hints.h"

namespace elbowroom {

/// Sizes and places the shapes that the hints name. With nothing placed yet, that is a layout of the
/// page. Otherwise each goes by the shapes that it is connected to, and the rest only make room.
/// Works on any thread, and needs a QGuiApplication.
void placeMissing(Page& page, const LayoutHints& hints, const Task& task = {});

/// Whether no shape of the page has a place yet.
bool isWhollyUnplaced(const Page& page, const LayoutHints& hints);

} // namespace elbowroom
