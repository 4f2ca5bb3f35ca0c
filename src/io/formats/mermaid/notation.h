#pragma once

// Writing state, class and entity-relationship diagrams.

#include "io/formats/mermaid/revision.h"

#include <array>

namespace elbowroom::mermaid {

/// How an arrowhead is written at the left and at the right of a relation.
struct ArrowMarks {
    Arrow arrow;
    QStringView left;
    QStringView right;
};
inline constexpr std::array<ArrowMarks, 5> classArrows{{{Arrow::Open, u"<", u">"},
                                                        {Arrow::Hollow, u"<|", u"|>"},
                                                        {Arrow::Diamond, u"*", u"*"},
                                                        {Arrow::HollowDiamond, u"o", u"o"},
                                                        {Arrow::HollowCircle, u"()", u"()"}}};

/// Whether a row of a class is a method, which goes below the attributes.
inline bool isMethod(const QStringList& cells) {
    return cells.value(0).contains(u')');
}

/// The lines that declare the view's shapes and connectors.
QStringList notationLines(const ChartView& view);

/// Replaces the statements of the shapes and connectors that differ from the view's, and leaves the others
/// as they are written. Where that is not enough, it writes them all anew. Comments and styles stay.
void reviseNotation(Draft& draft, const ChartView& view, Extent extent);

} // namespace elbowroom::mermaid
