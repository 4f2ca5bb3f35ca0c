#pragma once

// A diagram remembers the Mermaid or Markdown file that it was made from. In memory that path is
// absolute. In a file it is relative to the file, so that it holds in every clone of a repository.

#include "io/formats/load.h"

namespace elbowroom {

/// Whether a file of this name is remembered, and so read again without being asked for.
bool isSourceName(const QString& path);

/// What to remember of the file at `path`, which held `loaded`. Nothing unless it is Mermaid or Markdown.
/// The digest is of the charts alone, so a change in their spacing or in the prose does not count.
Source sourceAt(const QString& path, const Loaded& loaded);

/// For what has been read from `path`: remembers that file, or finds the one that it names.
void locateSource(Loaded& loaded, const QString& path);

/// The diagram as it is to be written to `path`, or to no file if that is "-". Its Mermaid texts then
/// hold no word that has since been changed or deleted in the drawing.
Diagram withSourceForFile(Diagram diagram, const QString& path);

} // namespace elbowroom
