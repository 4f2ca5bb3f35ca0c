#pragma once

#include "formats/load.h"

#include <functional>

namespace elbowroom {

/// Content of any format, from wherever it came.
struct Input {
    /// These throw FileError.
    static Input file(const QString& path);
    static Input standard();

    QByteArray bytes;
    QString name; ///< For errors; empty for pasted text.
};

struct OpenOptions {
    routing::Progress progress;
    /// Called before labels are measured for shapes without a place, which needs a QGuiApplication.
    std::function<void()> beforeMeasuring;
};

/// The one way to open a diagram: reads it, mends it, and places what has no place. Works on any thread,
/// and throws FileError and Cancelled.
Loaded openDiagram(const Input& input, const OpenOptions& options = {});

// These work on any thread and throw FileError and Cancelled. A format without positions has its
// labels measured, which needs a QGuiApplication.

/// Reads a file of any format, and lays it out if it has no positions.
Loaded openDiagram(const QString& path, const routing::Progress& progress = {});

/// The same for content that is not in a file, such as pasted Mermaid text.
Loaded openContent(const QByteArray& bytes, const routing::Progress& progress = {});

/// Sizes and places the pages that have no positions.
void placeUnplaced(Loaded& loaded, const routing::Progress& progress = {});

} // namespace elbowroom
