#pragma once

#include "editor/queries/hit_test.h"

namespace elbowroom {

/// The link of the item that was hit or of the one that is selected, if it is of a kind that opens.
std::optional<QString> linkAt(const Document& document, const Hit& hit);
std::optional<QString> selectedLink(const Document& document);

/// Shows the page, or hands the address to the desktop. Only ever call it for the user's own click.
void followLink(Document& document, const QString& link);

/// The item's tooltip, and where its link leads. Plain text.
QString itemTip(const Document& document, const Hit& hit);

} // namespace elbowroom
