#pragma once

#include "formats/file_error.h"
#include "model/diagram.h"

namespace elbowroom {

/// The editor's save: writes .elbow with writeFile(), having first kept the file's present content
/// in the user's data folder if that is a readable diagram. Returns the bytes written.
/// Throws FileError, also for a diagram so large that it could not be opened again.
QByteArray saveDiagram(const QString& path, const Diagram& diagram);

/// The file that holds the last good version that saveDiagram() replaced at `path`, if there is one.
std::optional<QString> previousVersionOf(const QString& path);

} // namespace elbowroom
