#pragma once

#include "review/merge.h"

class QWidget;

namespace elbowroom {

struct MergeRequest {
    Versions<Diagram> diagrams;
    QString name;    ///< Of the file.
    QString ourName; ///< What to call the two sides, if not "Ours" and "Theirs".
    QString theirName;
    bool unplaced = false; ///< The diagrams are Mermaid texts, which are laid out only to be shown.
};

/// Merges, and if there are conflicts shows both sides and the result in a window, with a choice for each.
/// Nothing if the user cancels. Throws FileError.
std::optional<Diagram> mergeAsking(QWidget* window, const MergeRequest& request);

} // namespace elbowroom
