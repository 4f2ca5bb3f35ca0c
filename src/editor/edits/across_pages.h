#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Makes each of the pages current in turn and runs `changes` there, all as one undo step, and then
/// returns to the page and the selection that the user had. Call it outside any step.
void editPages(Document& document, const QString& name, const QList<int>& pages,
               const std::function<void()>& changes);

} // namespace elbowroom
