#pragma once

// Diagrams that hold a marker word in every place that a picture does not show.

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/load.h"
#include "support/pages.h"

#include <QBuffer>
#include <QImage>

#include <random>

namespace elbowroom::secrets {

inline const QString marker = "Zqsecret";
inline constexpr QRgb croppedColour = 0xffe01010;

/// Green, with a red right half for a crop to hide and the marker as a comment.
inline Image annotatedImage(const char* format) {
    QImage pixels(32, 16, QImage::Format_RGB32);
    for (int i = 0; i < 32 * 16; ++i)
        pixels.setPixel(i % 32, i / 32, i % 32 < 16 ? 0xff10c010 : croppedColour);
    pixels.setText("Comment", marker);
    QBuffer file;
    pixels.save(&file, format);
    return Image(file.data());
}

inline void plantIn(Shape& shape, unsigned place) {
    const UnknownKeys unknown{{marker, "1"}};
    const QByteArray svg =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9' content='%1'><!-- %1 -->"
        "<metadata>%1</metadata><text display='none'>%1</text><circle r='4'/></svg>";
    shape.extras.edit().data = {{"owner", marker}};
    shape.drawioStyle = shape.drawioSource = marker;
    shape.unknown = shape.style.edit().unknown = unknown;
    shape.styled = StyledText::fromPlain(marker);
    switch (place % 7) {
    case 0: shape.art = Artwork{.image = annotatedImage("PNG"), .crop = QRectF(0, 0, 0.5, 1)}; break;
    case 1: shape.art = Artwork{.image = annotatedImage("JPEG")}; break;
    case 2: shape.art = Artwork{.image = Image(QString(svg).arg(marker).toUtf8())}; break;
    case 3: shape.extras.edit().hidden = true; break;
    case 4: shape.extras.edit().layer = "off"; break;
    case 5: shape.parent = "folded"; break;
    default: shape.style.edit().textOpacity = 0;
    }
    if (place % 7 >= 3)
        shape.label = marker;
}

/// Its first page shows the label "Public" on the shape "0,0".
inline Diagram diagramWithSecrets(unsigned seed) {
    std::mt19937 random(seed);
    Page page = pages::lattice(4, 3);
    for (unsigned place = random(); Shape & shape : page.shapes)
        if (shape.id != u"0,0")
            plantIn(shape, place++);
    page.shapes[0].label = "Public";
    page.shapes.prepend(
        {.id = "folded", .kind = Kind::Container, .box = {0, -200, 120, 40}, .collapsed = true});
    for (Connector& connector : page.connectors) {
        connector.drawioSource = connector.drawioStyle = marker;
        connector.unknown = connector.from.unknown = {{marker, "1"}};
        connector.extras = Extras{.hidden = random() % 3 == 0, .data = {{marker, "1"}}};
        connector.labels = {{.text = connector.extras->hidden ? marker : "yes", .drawioSource = marker}};
    }
    page.layers = {{"on", marker}, {"off", marker, false}};
    page.mermaid = page.origin = "graph TD\n%% " + marker;
    page.drawioSource = marker;
    return {
        .pages = {page, {.name = marker, .shapes = {{.id = "a", .box = {0, 0, 90, 40}, .label = marker}}}},
        .source = {.path = "/home/" + marker},
        .defaults = {{marker}},
        .drawioSource = marker,
        .unknown = {{marker, "1"}}};
}

/// Whether the marker or a cropped pixel is anywhere in the diagram, its images included.
inline bool leaks(const Diagram& diagram) {
    const auto imageLeaks = [](const Shape& shape) {
        const QByteArray& bytes = shape.art->image.bytes();
        const QImage pixels = QImage::fromData(bytes, "PNG");
        return bytes.contains(marker.toUtf8()) ||
               (!pixels.isNull() && pixels.pixel(pixels.width() - 1, 0) == croppedColour);
    };
    return writeElbow(diagram).contains(marker.toUtf8()) ||
           std::ranges::any_of(diagram.pages.first().shapes, imageLeaks);
}

/// The same for an SVG or PNG file, in what it draws and in what it embeds.
inline bool leaks(const QByteArray& picture) {
    return picture.contains(marker.toUtf8()) || leaks(readDiagram(picture).diagram);
}

} // namespace elbowroom::secrets
