#pragma once

#include "editor/workspace.h"

namespace elbowroom {

// Like all edits, these run inside Document::edit() or preview().

/// Does nothing if the shapes would then nest deeper than a file allows.
void setParentOf(Document& document, const QString& id, const std::optional<QString>& parent);

/// Makes each of the shapes a member of the container that it now lies in, or of none.
void rehome(Document& document, const QSet<QString>& shapes);
/// Makes a container take in the shapes that it encloses and let go of those that it has left.
void gatherMembers(Document& document, const QString& container);
/// The groups that are the direct parents of any of the shapes.
QSet<QString> groupsHolding(const Document& document, const QSet<QString>& shapes);
/// Fits the groups above the shapes to their members again.
void refitGroupsAbove(Document& document, const QSet<QString>& shapes);

bool canGroup(const Document& document);
/// Both act on the selection and select the result.
void groupSelection(Document& document);
void ungroupSelection(Workspace& workspace);

} // namespace elbowroom
