#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Whether the shape can become a child of `parent`: both are in one tree that has a fork, and `parent` is
/// neither its parent already nor one of its descendants.
bool canReparent(const Document& document, const QString& shape, const QString& parent);
/// Reconnects the shape to `parent`, moves its subtree there, and balances the tree.
void reparent(Document& document, const QString& shape, const QString& parent);

} // namespace elbowroom
