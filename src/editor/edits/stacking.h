#pragma once

#include "editor/document.h"

namespace elbowroom {

enum class Restack { ToFront, Forward, Backward, ToBack };

/// Shapes take their members along. Forward and Backward pass the next shape that overlaps them.
/// Connectors are always drawn over shapes, and are stacked among themselves.
void restack(Document& document, const Selection& items, Restack move);

/// Mends the order if any of the shapes lies behind its parent.
void keepMembersInFront(Document& document, const QSet<QString>& shapes);
void stackBehind(Document& document, const QString& shape, const QString& other);

} // namespace elbowroom
