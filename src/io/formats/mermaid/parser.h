#pragma once

#include "io/formats/file_error.h"
#include "io/formats/mermaid/chart.h"
#include "io/formats/read_context.h"

namespace elbowroom::mermaid {

/// The text is another kind of Mermaid diagram, or none.
struct NotAFlowchart : FileError {
    using FileError::FileError;
};

/// Accepts what Mermaid's own grammar does, with the same meaning, and a few harmless forms that it
/// does not. `firstLine` is the number of the text's first line in its file. Throws FileError.
Chart parseChart(const QString& text, qint64 firstLine, ReadContext& context);

} // namespace elbowroom::mermaid
