#pragma once

#include "io/formats/mermaid/chart_view.h"
#include "io/formats/mermaid/draft.h"

namespace elbowroom::mermaid {

/// How much of a page its text is to follow.
enum class Extent {
    Content, ///< Shapes, links, nesting and all words. Arrows, styles and directions stay as written.
    Everything,
    Portable ///< Everything, and only in forms that Mermaid itself takes.
};

/// Edits the draft as little as it can so that it describes the view. Comments, order, classes and the
/// author's way of writing each statement stay. False if it could not; throws FileError likewise.
[[nodiscard]] bool revise(Draft& draft, const ChartView& view, Extent extent);

} // namespace elbowroom::mermaid
