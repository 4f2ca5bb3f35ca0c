#pragma once

#include "base/task.h"
#include "io/formats/load.h"

namespace elbowroom {

/// The diagram with what `source` has changed since each page's origin, so that work on the canvas stays. A
/// page with no origin takes the source's shapes, labels, kinds and connectors. Places always stay, and the
/// source needs none. Pages are matched by their shapes, and only a page with an origin is ever removed.
/// Works on any thread, needs a QGuiApplication, and throws Cancelled and FileError.
Diagram synced(Diagram diagram, const Loaded& source, const Task& task = {});

/// For a diagram whose pages were just written into `source`: makes those charts their origins.
Diagram withChartsWritten(Diagram diagram, const Loaded& source);

} // namespace elbowroom
