#pragma once

#include "base/task.h"
#include "io/formats/load.h"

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
    Task task;
    /// Called before labels are measured for shapes without a place, which needs a QGuiApplication.
    std::function<void()> beforeMeasuring;
};

/// The one way to open a diagram: reads it, repairs it, and places what has no place. Works on any thread,
/// and throws FileError and Cancelled.
Loaded openDiagram(const Input& input, const OpenOptions& options = {});

} // namespace elbowroom
