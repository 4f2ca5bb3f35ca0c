// Fuzzes what $FUZZED names: the reader of an extension, or a language that files hold within them.

#include "fuzz/inner_claims.h"
#include "fuzz/reader_claims.h"

#include <QDataStream>
#include <QMap>

#include <cstdint>
#include <cstdlib>
#include <functional>

namespace elbowroom {
namespace {

/// Returns false for an input that belongs to another reader.
using Target = std::function<bool(const QByteArray&)>;

QByteArray pngHolding(const QByteArray& keyword, const QByteArray& text) {
    QByteArray png;
    QDataStream stream(&png, QIODevice::WriteOnly);
    const auto chunk = [&](const QByteArray& body) {
        stream << static_cast<quint32>(body.size() - 4);
        stream.writeRawData(body.constData(), static_cast<int>(body.size()));
        stream << quint32{0}; // The reader does not look at checksums.
    };
    stream.writeRawData("\x89PNG\r\n\x1a\n", 8);
    chunk("tEXt" + keyword + '\0' + text);
    chunk("IEND");
    return png;
}

/// Changing the bytes of a picture seldom changes the diagram that is encoded in it and leaves it readable.
/// So an input may also be that diagram itself, which this puts into a picture.
QByteArray embedded(Format format, const QByteArray& input) {
    const bool isElbow = input.startsWith('{');
    const bool isDrawio = input.startsWith("<mx");
    if (format == Format::Png && isElbow)
        return pngHolding("elbowroom", input.toBase64());
    if (format == Format::Svg && isElbow)
        return R"(<svg><metadata id="elbowroom">)" + input.toBase64() + "</metadata></svg>";
    if (format == Format::DrawioPng && isDrawio)
        return pngHolding("mxfile", input.toPercentEncoding());
    if (format == Format::DrawioSvg && isDrawio)
        return "<svg content='" + input.toBase64() + "'/>";
    return input;
}

bool checkAs(Format format, const QByteArray& input) {
    const QByteArray file = embedded(format, input);
    if (file.startsWith(fixtures::partMark) ? format != Format::Visio : !fuzz::isFor(format, file))
        return false;
    fuzz::checkReading(file);
    return true;
}

Target namedTarget() {
    QMap<QString, Target> targets{
        {"emf", fuzz::checkMetafile}, {"html", fuzz::checkHtml}, {"stencil", fuzz::checkStencil}};
    for (const FormatEntry& entry : allFormats()) {
        if (entry.read)
            targets.insert(entry.extensions.first(), std::bind_front(checkAs, entry.format));
    }
    if (const Target target = targets.value(qEnvironmentVariable("FUZZED")))
        return target;
    qCritical("Name router, or one of these: %s", qPrintable(targets.keys().join(u' ')));
    std::_Exit(2);
}

} // namespace
} // namespace elbowroom

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const elbowroom::Target target = elbowroom::namedTarget();
    return target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))) ? 0 : -1;
}
