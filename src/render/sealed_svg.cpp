#include "render/sealed_svg.h"

#include "model/artwork.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace elbowroom {
namespace {

/// Qt takes any other address for the name of a file, and an SVG within might name one in turn.
bool holdsItsOwnPixels(const QXmlStreamAttribute& attribute) {
    if (!attribute.qualifiedName().endsWith(u"href"))
        return true;
    const Image image = Image::fromDataUri(attribute.value());
    return attribute.value().startsWith(u"data:") && attribute.value().count(u"base64,") == 1 &&
           (image.bytes().startsWith("\x89PNG") || image.bytes().startsWith("\xff\xd8\xff"));
}

bool isHarmless(const QXmlStreamReader& reader) {
    const QStringView name = reader.name();
    if (name == u"image")
        return std::ranges::all_of(reader.attributes(), holdsItsOwnPixels);
    return !name.startsWith(u"animate") && name != u"set" && name != u"script" && name != u"foreignObject";
}

} // namespace

QByteArray sealedSvg(const QByteArray& svg) {
    constexpr int deepest = 256;
    constexpr qsizetype mostEntities = 10'000; // Qt limits what each expands to, but not their sum.
    QXmlStreamReader reader(svg);
    QByteArray sealed;
    QXmlStreamWriter writer(&sealed);
    for (int depth = 0; !reader.atEnd();) {
        reader.readNext();
        const bool costly =
            reader.isDTD() && !reader.entityDeclarations().isEmpty() && svg.count('&') > mostEntities;
        if (costly || depth > deepest)
            return {};
        if (reader.isStartElement() && !isHarmless(reader)) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            ++depth;
            writer.writeStartElement(reader.name().toString());
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (reader.isEndElement()) {
            --depth;
            writer.writeEndElement();
        } else if (reader.isCharacters()) {
            writer.writeCharacters(reader.text().toString());
        }
    }
    return reader.hasError() ? QByteArray() : sealed;
}

} // namespace elbowroom
