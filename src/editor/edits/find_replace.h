#pragma once

#include "editor/document.h"
#include "editor/queries/find.h"

namespace elbowroom {

/// Replaces every occurrence of `text` in the labels of the matches, on whatever pages, as one undo step.
/// The replacement takes the style of the first letter that it replaces. Returns how many there were.
qsizetype replaceInLabels(Document& document, const QList<Match>& matches, const QString& text,
                          const QString& replacement);

} // namespace elbowroom
