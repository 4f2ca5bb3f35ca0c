#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The bytes of a Markdown file with each page written into its own Mermaid block, which is found by its
/// shape ids. A page that has no block is appended, and every other byte stays. Throws FileError.
QByteArray updatedMarkdown(const QByteArray& markdown, const QList<Page>& pages, QStringList& warnings);

} // namespace elbowroom
