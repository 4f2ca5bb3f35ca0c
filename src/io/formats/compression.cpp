#include "io/formats/compression.h"

#include "io/formats/read_context.h"

#include <QScopeGuard>

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace elbowroom {
namespace {

std::optional<QByteArray> inflatedWith(int windowBits, QByteArrayView compressed, ReadContext& context) {
    z_stream stream{};
    if (inflateInit2(&stream, windowBits) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
    stream.avail_in = static_cast<uInt>(compressed.size());

    QByteArray result;
    std::array<char, 1 << 14> piece{};
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        const auto produced = static_cast<qsizetype>(piece.size() - stream.avail_out);
        context.countInflated(produced);
        context.advance(0);
        result.append(piece.data(), produced);
    }
    return status == Z_STREAM_END ? std::optional(result) : std::nullopt;
}

} // namespace

std::optional<QByteArray> inflated(QByteArrayView compressed, ReadContext& context) {
    // The header has a checksum, so the wrong guess fails at once.
    auto result = inflatedWith(MAX_WBITS, compressed, context);
    return result ? result : inflatedWith(-MAX_WBITS, compressed, context);
}

QByteArray deflated(QByteArrayView bytes) {
    constexpr qsizetype before = 6; // Qt's count of bytes, and zlib's header.
    constexpr qsizetype after = 4;  // zlib's checksum.
    const QByteArray framed = qCompress(bytes.toByteArray());
    return framed.mid(before, framed.size() - before - after);
}

} // namespace elbowroom
