#pragma once

#include <QByteArray>

namespace elbowroom {

class Reading;

/// Text in any common encoding as valid UTF-8, with no byte-order mark and with \n line ends.
/// Throws FileError if the bytes are not text.
QByteArray asUtf8(const QByteArray& bytes, Reading& reading);

/// The line, counted from 1, that holds the byte at `offset`.
qint64 lineAt(QByteArrayView text, qsizetype offset);

} // namespace elbowroom
