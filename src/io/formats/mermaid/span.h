#pragma once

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

} // namespace elbowroom::mermaid
