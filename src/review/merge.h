#pragma once

#include "review/conflict.h"

namespace elbowroom {

struct Merged {
    Diagram diagram; ///< Always sound.
    QList<Conflict> conflicts;
};

/// Takes what either side changed since `base`, which has no pages if there is no common ancestor. Unless
/// `choices` say otherwise, ours wins where both changed one value, and an edit wins over a removal.
/// Throws FileError if the result is past the limits of a file.
Merged merge(const Diagram& base, const Diagram& ours, const Diagram& theirs,
             const Resolutions& choices = {});

} // namespace elbowroom
