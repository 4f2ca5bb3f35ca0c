#pragma once

#include "review/review_text.h"

namespace elbowroom {

/// One thing as the common ancestor and the two sides have it.
template <class Thing>
struct Versions {
    Thing base;
    Thing ours;
    Thing theirs;

    template <class Function>
    [[nodiscard]] auto map(const Function& function) const {
        return Versions<std::decay_t<std::invoke_result_t<Function, const Thing&>>>{
            std::invoke(function, base), std::invoke(function, ours), std::invoke(function, theirs)};
    }
};

/// Something that the two sides disagree on, and how it was settled.
struct Conflict {
    DiagramPart subject = DiagramPart::Shape;
    QString id; ///< Of a shape or connector.
    QString what;
    qsizetype page = 0; ///< Its index in the merged diagram.
};

struct Merged {
    Diagram diagram; ///< Always sound.
    QList<Conflict> conflicts;
};

/// Takes what either side changed since `base`, key by key. Where both changed one value ours wins, but an
/// edit wins over a removal. Of two different new items with one id, theirs gets another.
/// Throws FileError if the result is past the limits of a file.
Merged merge(const Diagram& base, const Diagram& ours, const Diagram& theirs);

/// One line that names the page and the id.
QString conflictText(const Conflict& conflict);

} // namespace elbowroom
