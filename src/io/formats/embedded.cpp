#include "io/formats/embedded.h"

#include "io/formats/compression.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_input.h"

#include <QtEndian>

#include <zlib.h>

namespace elbowroom {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";

FileError noDiagramIn(const QString& format) {
    return FileError(FileText::tr("this %1 is only a picture: no diagram is embedded in it").arg(format));
}

/// draw.io has percent-encoded its XML once or twice over the years, and on servers with + for a space.
QByteArray withoutPercents(QByteArray text) {
    for (int round = 0; round < 2 && text.startsWith('%'); ++round)
        text = QByteArray::fromPercentEncoding(text.replace('+', ' '));
    return text;
}

/// Removes a field that ends in a zero byte from the front of `data`, and returns it.
QByteArrayView takeField(QByteArrayView& data) {
    const qsizetype end = data.indexOf('\0');
    const QByteArrayView field = end < 0 ? data : data.first(end);
    data = data.sliced(std::min(field.size() + 1, data.size()));
    return field;
}

/// `data` is what follows the keyword in a text chunk.
QByteArray chunkText(QByteArrayView type, QByteArrayView data, ReadContext& context) {
    bool compressed = type == "zTXt";
    if (compressed) {
        takeField(data); // The method, which is zero.
    } else if (type == "iTXt" && data.size() >= 2) {
        compressed = data[0] != 0;
        data = data.sliced(2);
        takeField(data); // The language.
        takeField(data); // The keyword in that language.
    }
    const auto text = compressed ? inflated(data, context) : data.toByteArray();
    if (!text)
        throw FileError(FileText::tr("the diagram embedded in this PNG is damaged"));
    return *text;
}

constexpr qsizetype chunkFraming = 12; // A chunk's length, type and checksum.

struct TextChunk {
    QByteArrayView type; ///< "IEND" if no chunk holds a diagram, and empty if the file is cut short.
    QByteArrayView keyword;
    QByteArrayView data;
};

TextChunk diagramChunk(QByteArrayView png) {
    for (QByteArrayView rest = png.sliced(pngSignature.size()); rest.size() >= chunkFraming;) {
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        const QByteArrayView type = rest.sliced(4, 4);
        if (type == "IEND")
            return {type};
        if (length > rest.size() - chunkFraming)
            break;
        QByteArrayView data = rest.sliced(8, length);
        rest = rest.sliced(length + chunkFraming);
        if (type != "tEXt" && type != "zTXt" && type != "iTXt")
            continue;
        const QByteArrayView keyword = takeField(data);
        if (keyword == "elbowroom" || keyword == "mxfile" || keyword == "mxGraphModel")
            return {type, keyword, data};
    }
    return {};
}

QByteArray bigEndianBytes(quint32 number) {
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// Our chunks go straight after the header, since draw.io stops looking at the first pixels.
constexpr qsizetype pngHeaderEnd = pngSignature.size() + chunkFraming + 13;

QByteArray textChunk(const QByteArray& keyword, const QByteArray& text) {
    const QByteArray body = "tEXt" + keyword + '\0' + text;
    const uLong crc =
        crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size()));
    return bigEndianBytes(static_cast<quint32>(body.size() - 4)) + body +
           bigEndianBytes(static_cast<quint32>(crc));
}

const QByteArray checksumName = "data-elbowroom-checksum";

/// The chunk or the attribute that holds the checksum of the rest. Version control may change an SVG's line
/// ends.
QByteArray checksumMark(const QByteArray& picture) {
    const QByteArray content = isPng(picture) ? picture : QByteArray(picture).replace("\r", "").trimmed();
    const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(content.constData()), content.size());
    const QByteArray digits = QByteArray::number(static_cast<quint32>(crc), 16).rightJustified(8, '0');
    return isPng(picture) ? textChunk(checksumName, digits) : ' ' + checksumName + "=\"" + digits + '"';
}

} // namespace

bool isPng(QByteArrayView bytes) {
    return bytes.startsWith(pngSignature);
}

bool isDrawioPng(QByteArrayView bytes) {
    return isPng(bytes) && diagramChunk(bytes).keyword.startsWith("mx");
}

bool isDrawioSvg(const XmlInput& svg) {
    return svg.name() == u"svg" && !svg.attributes().value("content").trimmed().isEmpty();
}

QByteArray diagramInPng(QByteArrayView png, ReadContext& context) {
    const TextChunk chunk = diagramChunk(png);
    if (chunk.type.isEmpty())
        throw FileError(FileText::tr("the file ends too early, as if it had been cut short"));
    if (chunk.keyword.isEmpty())
        throw noDiagramIn("PNG");
    const QByteArray text = chunkText(chunk.type, chunk.data, context);
    return chunk.keyword == "elbowroom" ? QByteArray::fromBase64(text) : withoutPercents(text);
}

QByteArray diagramInSvg(XmlInput& svg) {
    const QByteArray content = svg.attributes().value("content").toUtf8().trimmed();
    if (!content.isEmpty())
        return withoutPercents(
            content.startsWith('<') || content.startsWith('%') ? content : QByteArray::fromBase64(content));
    QString own;
    svg.forEachChild([&] {
        if (svg.name() == u"metadata" && svg.attributes().value("id") == u"elbowroom")
            own = svg.forEachChild([] {});
    });
    if (own.isEmpty())
        throw noDiagramIn("SVG");
    return QByteArray::fromBase64(own.toLatin1());
}

QByteArray withChecksum(QByteArray picture) {
    const QByteArray mark = checksumMark(picture);
    return picture.insert(isPng(picture) ? pngHeaderEnd : picture.indexOf("<svg") + 4, mark);
}

bool wasRetouched(const QByteArray& picture) {
    const qsizetype name = picture.indexOf(checksumName);
    if (name < 0)
        return false;
    const QByteArray sample = checksumMark(picture);
    const qsizetype start = std::max<qsizetype>(0, name - sample.indexOf(checksumName));
    return picture.mid(start, sample.size()) !=
           checksumMark(QByteArray(picture).remove(start, sample.size()));
}

QByteArray pngWithDrawio(QByteArray png, const QByteArray& drawio) {
    return drawio.isEmpty() ? png : png.insert(pngHeaderEnd, textChunk("mxfile", drawio.toPercentEncoding()));
}

QByteArray svgWithDrawio(QByteArray svg, const QByteArray& drawio) {
    if (drawio.isEmpty())
        return svg;
    const QString content = QString::fromUtf8(drawio).toHtmlEscaped().replace(u'\n', "&#10;");
    return svg.insert(svg.indexOf("<svg") + 4, (" content=\"" + content + u'"').toUtf8());
}

} // namespace elbowroom
