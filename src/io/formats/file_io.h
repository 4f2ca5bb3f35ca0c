#pragma once

#include "io/formats/file_error.h"

#include <QByteArray>
#include <QString>

namespace elbowroom {

/// A whole file, up to the size limit. Throws FileError.
QByteArray readFile(const QString& path);

/// All of standard input, up to the size limit. Throws FileError.
QByteArray readStandardInput();

/// Creates or replaces a file so that, whatever goes wrong and when, it is wholly old or wholly new.
/// The bytes are on the disk when this returns. Symbolic links, owner and permissions survive.
/// Throws FileError, and the old file is then untouched.
void writeFile(const QString& path, QByteArrayView bytes);

/// Unlike Qt, this takes a name that starts with a colon for a file. Only ":/" starts a resource.
QString absolutePath(const QString& path);

/// The absolute path that `path` finally leads to, whether or not a file is there yet.
QString resolvedPath(const QString& path);

/// Whether both exist and are one file, under whatever names.
bool isSameFile(const QString& first, const QString& second);

} // namespace elbowroom
