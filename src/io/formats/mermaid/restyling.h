#pragma once

#include "io/formats/mermaid/chart_view.h"
#include "io/formats/mermaid/draft.h"

namespace elbowroom::mermaid {

/// Edits, adds and removes `style` and `linkStyle` statements until the draft's items look like the
/// view's. Classes and the declarations that we do not draw stay as they are.
void restyle(Draft& draft, const ChartView& view);

} // namespace elbowroom::mermaid
