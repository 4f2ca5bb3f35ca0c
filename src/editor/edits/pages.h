#pragma once

#include "editor/document.h"

namespace elbowroom {

/// These act on the current page, or put a page after it, and show the result.
void addPage(Document& document);
void duplicatePage(Document& document);
/// The last page stays.
void removePage(Document& document);
void renamePage(Document& document, const QString& name);
void movePage(Document& document, int to);

} // namespace elbowroom
