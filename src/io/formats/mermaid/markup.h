#pragma once

#include "io/formats/mermaid/span.h"
#include "model/styled_text.h"

namespace elbowroom::mermaid {

/// A label as it is written, less its quotes.
struct Markup {
    QString text;
    bool markdown = false;
    Span span = {}; ///< With its quotes.

    /// With tags, entities, line breaks and Markdown emphasis understood, and without icons.
    [[nodiscard]] StyledText styled(double fontSize = 12) const;
};

/// A label in quotes, which every version of Mermaid shows as `text` and takes for nothing else.
QString quotedMarkup(const StyledText& text);

} // namespace elbowroom::mermaid
