#pragma once

#include <QString>

#include <string_view>

namespace elbowroom {

class ReadContext;

/// Text as valid UTF-8, with no byte-order mark and with \n line ends. It may come in any form of Unicode,
/// in the encoding that its XML declaration names, or, with a warning, in one that can be detected.
/// Throws FileError if the bytes are not text, or their encoding is in doubt.
QByteArray asUtf8(const QByteArray& bytes, ReadContext& context);

/// Unlike QString::fromUtf8(), this keeps a byte-order mark at the start, as part of the text.
QString exactText(std::string_view utf8);

/// The line, counted from 1, that holds the byte at `offset`.
qint64 lineAt(QByteArrayView text, qsizetype offset);

} // namespace elbowroom
