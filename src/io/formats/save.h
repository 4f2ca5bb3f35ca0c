#pragma once

#include "io/formats/file_error.h"

#include <optional>

namespace elbowroom {

/// The editor's save: writes with writeFile(), having first kept the file's present content in the user's
/// data folder if that is a readable diagram. Throws FileError, also for bytes that could not be opened
/// again.
void saveBytes(const QString& path, const QByteArray& bytes);

/// The file that holds the last good version that a save replaced at `path`, if there is one.
std::optional<QString> previousVersionOf(const QString& path);

} // namespace elbowroom
