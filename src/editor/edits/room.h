#pragma once

#include "arrange/make_room.h"
#include "editor/document.h"

namespace elbowroom {

/// Puts the changed shapes and connectors in the document.
void putChange(Document& document, const PageChange& change);

/// Makes the current page like `page`, which has the same items in the same order, but may lack shapes.
void putPage(Document& document, const Page& page);

/// Puts shapes that the page has already. Where their boxes have grown, the others make room, in time that is
/// nearly linear in the size of the page.
void putWithRoom(Document& document, const QList<Shape>& shapes);

} // namespace elbowroom
