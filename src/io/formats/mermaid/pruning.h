#pragma once

#include "io/formats/mermaid/chart_view.h"
#include "io/formats/mermaid/draft.h"

namespace elbowroom::mermaid {

/// How much of a page its text is to follow.
enum class Extent {
    Content, ///< Shapes, links, nesting and all words. Arrows, styles and directions stay as written.
    Everything
};

/// Takes out of the draft every node and link that `view` lacks, and every mention that puts a node in
/// the wrong subgraph. The links that stay get the view's labels and arrows.
void prune(Draft& draft, const ChartView& view, Extent extent);

/// `quoted` as it should replace `old`: bare if that is bare and these are plain words.
QString quotedLike(const QString& old, const QString& quoted);

} // namespace elbowroom::mermaid
