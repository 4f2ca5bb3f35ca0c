#pragma once

#include "io/formats/mermaid/chart.h"

namespace elbowroom::mermaid {

/// A form that we read and Mermaid 11.12 refuses, with one that means the same and that it takes.
struct Correction {
    Span span;
    QString text;
};

/// `chart` is what `text` was parsed to. The corrections do not overlap.
QList<Correction> correctionsOf(const QString& text, const Chart& chart);

} // namespace elbowroom::mermaid
