#pragma once

#include "model/styled_text.h"

#include <QString>

namespace elbowroom::mermaid {

/// A stretch of a chart's text.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] bool isEmpty() const { return start == end; }
    [[nodiscard]] QString in(const QString& text) const { return text.sliced(start, end - start); }
    bool operator==(const Span&) const = default;
};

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
