#pragma once

#include "io/formats/mermaid/chart.h"
#include "io/formats/read_context.h"
#include "model/layout_hints.h"

namespace elbowroom::mermaid {

/// The chart's shapes, all at the origin, and its connectors. Fills `hints` for laying them out.
Page pageOf(const Chart& chart, LayoutHints& hints, ReadContext& context);

} // namespace elbowroom::mermaid
