#pragma once

#include "editor/workspace.h"

namespace elbowroom {

enum class Restack { ToFront, Forward, Backward, ToBack };

/// Bring to Front, Send to Back and the two one-step commands. Shapes take their members along. Forward and
/// Backward pass the next shape or connector in the way.
void restack(Workspace& workspace, const Selection& items, Restack move);

/// Call before removing the shapes: connectors that lie just beneath one keep their place in the order.
void keepStackedWithout(Document& document, const QSet<QString>& shapes);

/// Repairs the order if any of the shapes lies behind its parent.
void keepMembersInFront(Document& document, const QSet<QString>& shapes);
void stackBehind(Document& document, const QString& shape, const QString& other);

/// Sorts all items by a key, from back to front. Ties keep their order, and members stay in front of parents.
void stackBy(Document& document, const std::function<qsizetype(const Extras&)>& key);

} // namespace elbowroom
