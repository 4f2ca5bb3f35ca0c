#pragma once

#include <QByteArray>
#include <QStringList>

namespace elbowroom {

/// To standard output. Throws FileError if not all of it arrives.
void printResult(const QByteArray& text);

/// These go to standard error.
void printError(const QString& message);
void printWarnings(const QString& path, const QStringList& warnings);

} // namespace elbowroom
