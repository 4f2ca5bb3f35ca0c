#pragma once

#include "arrange/make_room.h"
#include "editor/document.h"

namespace elbowroom {

/// Puts the changed shapes and connectors in the document.
void putChange(Document& document, const PageChange& change);

/// Puts shapes that the page has already. Where their boxes have grown, the others make room, in time that is
/// nearly linear in the size of the page.
void putWithRoom(Document& document, const QList<Shape>& shapes);

} // namespace elbowroom
