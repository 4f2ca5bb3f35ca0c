#pragma once

#include "base/task.h"
#include "io/formats/load.h"

namespace elbowroom {

/// The diagram with the shapes, labels, kinds and connectors of `source`, whose shapes need no places.
/// What the diagram already has keeps its place, and the size, style, sides and waypoints that the source
/// says nothing of. Pages are matched by their shapes.
/// Works on any thread, needs a QGuiApplication, and throws Cancelled and FileError.
Diagram synced(Diagram diagram, const Loaded& source, const Task& task = {});

} // namespace elbowroom
