#pragma once

#include "editor/document.h"
#include "review/slips.h"

namespace elbowroom {

struct SlipFix {
    QString name;                  ///< For its button, and to complete "Undo …".
    std::function<void()> changes; ///< To run inside Document::edit(), before any other change.
};

/// The items that the slip is about.
Selection culpritsOf(const Slip& slip);

/// The obvious way to put right a slip on the current page, if there is one and its items still exist.
std::optional<SlipFix> fixFor(Document& document, const Slip& slip);

} // namespace elbowroom
