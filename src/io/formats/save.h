#pragma once

#include <QFileInfo>

#include <optional>

namespace elbowroom {

/// Writes with writeFile(), having first kept the file's present content in the user's data folder. The
/// oldest copies go once there are more than 5 of one file, or 1,000 or 200 MB in all. Throws FileError.
void replaceFile(const QString& path, const QByteArray& bytes);

/// The editor's save: the same, but it also throws for bytes that could not be opened again.
void saveBytes(const QString& path, const QByteArray& bytes);

/// The copies that are kept of what was replaced at `path`, newest first.
QFileInfoList previousVersionsOf(const QString& path);

/// The newest of them that can be read as a diagram.
std::optional<QString> newestReadableVersionOf(const QString& path);

} // namespace elbowroom
