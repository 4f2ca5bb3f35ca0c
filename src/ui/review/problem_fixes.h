#pragma once

#include "editor/document.h"
#include "review/problems.h"

namespace elbowroom {

struct ProblemFix {
    QString name;                  ///< For its button, and to complete "Undo …".
    std::function<void()> changes; ///< To run inside Document::edit(), before any other change.
};

/// The items that the slip is about.
Selection culpritsOf(const Problem& problem);

/// The obvious way to put right a problem on the current page, if there is one and its items still exist.
std::optional<ProblemFix> fixFor(Document& document, const Problem& problem);

} // namespace elbowroom
