#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// The items as a page that stands alone: with their members and the connectors between them, and
/// with every end on a shape that was left behind made loose.
Page fragmentOf(const Workspace& workspace, const Selection& items);

QRectF fragmentBounds(const Page& fragment);
/// Whether the diagram could take the fragment and still be within what a file may hold.
bool hasRoomFor(const Document& document, const Page& fragment);

/// Adds a copy under new ids, moved by `offset`, and selects it. The items of an imported chart keep
/// their ids where those are free.
void insertFragment(Document& document, const Page& fragment, QPointF offset);
/// The same in the free space nearest to `offset`.
void insertFragmentNear(Document& document, const Page& fragment, QPointF offset);

} // namespace elbowroom
