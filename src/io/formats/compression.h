#pragma once

#include <QByteArray>

#include <optional>

namespace elbowroom {

class ReadContext;

/// Inflates a deflate stream, raw or with a zlib header. Nothing if it is damaged or cut short.
/// Throws FileError once the load's total passes the size limit.
std::optional<QByteArray> inflated(QByteArrayView compressed, ReadContext& context);

/// A raw deflate stream.
QByteArray deflated(QByteArrayView bytes);

} // namespace elbowroom
