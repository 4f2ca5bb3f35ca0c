#include "formats/embedded.h"

#include "formats/compression.h"
#include "formats/reading.h"
#include "formats/xml_input.h"

#include <QtEndian>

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
QByteArray chunkText(QByteArrayView type, QByteArrayView data, Reading& reading) {
    bool compressed = type == "zTXt";
    if (compressed) {
        takeField(data); // The method, which is zero.
    } else if (type == "iTXt" && data.size() >= 2) {
        compressed = data[0] != 0;
        data = data.sliced(2);
        takeField(data); // The language.
        takeField(data); // The keyword in that language.
    }
    const auto text = compressed ? inflated(data, reading) : data.toByteArray();
    if (!text)
        throw FileError(FileText::tr("the diagram embedded in this PNG is damaged"));
    return *text;
}

} // namespace

bool isPng(QByteArrayView bytes) {
    return bytes.startsWith(pngSignature);
}

QByteArray diagramInPng(QByteArrayView png, Reading& reading) {
    constexpr qsizetype framing = 12; // A chunk's length, type and checksum.
    for (QByteArrayView rest = png.sliced(pngSignature.size()); rest.size() >= framing;) {
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        const QByteArrayView type = rest.sliced(4, 4);
        if (type == "IEND")
            throw noDiagramIn("PNG");
        if (length > rest.size() - framing)
            break;
        QByteArrayView data = rest.sliced(8, length);
        rest = rest.sliced(length + framing);
        if (type != "tEXt" && type != "zTXt" && type != "iTXt")
            continue;
        const QByteArrayView keyword = takeField(data);
        if (keyword == "elbowroom")
            return QByteArray::fromBase64(chunkText(type, data, reading));
        if (keyword == "mxfile" || keyword == "mxGraphModel")
            return withoutPercents(chunkText(type, data, reading));
    }
    throw FileError(FileText::tr("the file ends too early, as if it had been cut short"));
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

} // namespace elbowroom
