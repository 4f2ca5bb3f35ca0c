#pragma once

#include "io/formats/mermaid/pruning.h"

namespace elbowroom::mermaid {

/// Edits the draft as little as it can so that it describes the view. Comments, order, classes and the
/// author's way of writing each statement stay. False if it could not; throws FileError likewise.
[[nodiscard]] bool revise(Draft& draft, const ChartView& view, Extent extent);

} // namespace elbowroom::mermaid
