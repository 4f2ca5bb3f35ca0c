#pragma once

#include "model/diagram.h"

class QWidget;

namespace elbowroom {

class Document;

/// Makes the window's document equal to `diagram` in one undo step called `step`. The page that is shown, the
/// view of it and the selection stay as far as they can.
void updateDiagram(const QWidget& window, Document& document, const QString& step, Diagram diagram);

} // namespace elbowroom
