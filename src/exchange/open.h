#pragma once

#include "formats/load.h"

namespace elbowroom {

// These work on any thread and throw FileError and Cancelled. A format without positions has its
// labels measured, which needs a QGuiApplication.

/// Reads a file of any format, and lays it out if it has no positions.
Loaded openDiagram(const QString& path, const routing::Progress& progress = {});

/// The same for content that is not in a file, such as pasted Mermaid text.
Loaded openContent(const QByteArray& bytes, const routing::Progress& progress = {});

/// Sizes and places the pages that have no positions. Without Graphviz it adds a warning.
void placeUnplaced(Loaded& loaded, const routing::Progress& progress = {});

} // namespace elbowroom
