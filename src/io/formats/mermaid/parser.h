#pragma once

#include "io/formats/file_error.h"
#include "io/formats/mermaid/chart.h"
#include "io/formats/read_context.h"

namespace elbowroom::mermaid {

/// The text does not start as a Mermaid diagram of a type that we read.
struct NotAFlowchart : FileError {
    using FileError::FileError;
};

/// The header names a real type of Mermaid diagram, such as a sequence diagram.
struct OtherDiagramType : NotAFlowchart {
    using NotAFlowchart::NotAFlowchart;
};

/// Accepts what Mermaid's own grammar does, with the same meaning, and a few harmless mistakes that it
/// does not. `firstLine` is the number of the text's first line in its file. Throws FileError.
Chart parseChart(const QString& text, qint64 firstLine, ReadContext& context);

} // namespace elbowroom::mermaid
