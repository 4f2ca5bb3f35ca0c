#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Whether it is collapsed, or is a container with something to hide.
bool canFold(const Document& document, const Shape& shape);

/// A container shrinks to its title, and a lane to a strip that its neighbours close up to. Expanding
/// gives the size back and pushes aside what has come too near.
void setCollapsed(Document& document, const QString& container, bool collapsed);

} // namespace elbowroom
