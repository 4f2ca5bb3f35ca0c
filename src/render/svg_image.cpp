#include "render/svg_image.h"

#include "base/librsvg.h"
#include "model/artwork.h"
#include "render/paint_style.h"

#include <QPaintEngine>
#include <QPainter>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <bit>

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

/// The SVG without what would make Qt read other files or start timers. Empty if it is not well-formed,
/// or too deep or too full of entities to be read safely.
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

bool isBeyondSvgTiny(const QByteArray& sealed) {
    const std::array tags{"<clipPath", "<mask", "<filter", "<pattern", "<marker", "<symbol"};
    return sealed.count("<svg") > 1 ||
           std::ranges::any_of(tags, [&](const char* tag) { return sealed.contains(tag); });
}

/// Powers of two, so that zooming seldom draws it again. A document gets enough for a printer.
QSize pixelsWanted(const QPainter& painter, const QRectF& area) {
    const bool isDocument = painter.paintEngine()->type() != QPaintEngine::Raster;
    const QSizeF shown = area.size() * (isDocument ? 3 : deviceScale(painter));
    const auto side = [](double length) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(length, 1.0, 2048.0))));
    };
    return {side(shown.width()), side(shown.height())};
}

} // namespace

SvgImage::SvgImage(const QByteArray& svg, Colour ink) {
    QByteArray sealed = sealedSvg(svg);
    if (isBeyondSvgTiny(sealed))
        beyondTiny_ = svg;
    const QByteArray inkName = toQColor(ink).name().toLatin1();
    const bool takesInk = !sealed.contains(" color=");
    styleSheet_ = takesInk ? ":root { color: " + inkName + " }" : QByteArray(" ");
    if (takesInk)
        sealed.replace("currentColor", inkName);
    QXmlStreamReader reader(sealed);
    reader.setNamespaceProcessing(false);
    if (!sealed.isEmpty())
        vectors_.load(&reader);
    vectors_.moveToThread(nullptr); // So that any thread may delete it.
}

void SvgImage::paint(QPainter& painter, const QRectF& area) {
    if (const QSize wanted = pixelsWanted(painter, area);
        !beyondTiny_.isEmpty() && pixels_.size() != wanted) {
        pixels_ = drawnByLibrsvg(beyondTiny_, size(), wanted, styleSheet_);
        if (pixels_.isNull())
            beyondTiny_.clear(); // Qt's attempt is better than nothing.
    }
    painter.save();
    if (pixels_.isNull()) {
        painter.setClipRect(area, Qt::IntersectClip);
        vectors_.render(&painter, area);
    } else {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, pixels_);
    }
    painter.restore();
}

} // namespace elbowroom
