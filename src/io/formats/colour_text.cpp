#include "io/formats/colour_text.h"

#include "base/librsvg.h"

#include <QCache>
#include <QColor>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// librsvg has a whole CSS parser but no call that returns a colour, so this paints two pixels in it. An
/// invalid colour leaves each pixel the one that it inherits, and they differ.
std::optional<Colour> parsedByRsvg(const QString& css) {
    const QString pixel = "<g color='%1'><path d='M%2 0h1v1h-1z' fill='currentColor' color=\"%3\"/></g>";
    const QByteArray svg = ("<svg>" + pixel.arg("red", "0", css.toHtmlEscaped()) +
                            pixel.arg("blue", "1", css.toHtmlEscaped()) + "</svg>")
                               .toUtf8();
    const QImage image = drawnByLibrsvg(svg, {2, 1}, {2, 1});
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    if (image.isNull() || pixels[0] != pixels[1])
        return std::nullopt;
    const QRgb white = 255 - qAlpha(pixels[0]); // The channels are premultiplied by alpha.
    return white == 255 ? noColour : Colour{(pixels[0] & RGB_MASK) + white * 0x010101};
}

} // namespace

QString colourText(Colour colour) {
    return colour.none ? "none" : QColor(colour.rgb).name();
}

std::optional<Colour> parseColour(QStringView text) {
    constexpr qsizetype longest = 100;
    text = text.trimmed();
    if (const QStringView pair = u"light-dark("; text.startsWith(pair)) {
        text = text.sliced(pair.size());
        const qsizetype comma = text.indexOf(u',');
        text = text.left(text.left(comma).contains(u'(') ? text.indexOf(u')') + 1 : comma).trimmed();
    }
    if (text.isEmpty() || text.size() > longest || text == u"default")
        return std::nullopt;
    if (text.compare(u"none", Qt::CaseInsensitive) == 0)
        return noColour;
    // Qt reads the commonest forms quickly. It differs from CSS on most others.
    if ((text.size() == 4 || text.size() == 7) && text.startsWith(u'#') && QColor::isValidColorName(text))
        return Colour{QColor::fromString(text).rgb() & RGB_MASK};
    thread_local QCache<QString, std::optional<Colour>> parsed(1000);
    const QString css = text.toString();
    if (!parsed.contains(css))
        parsed.insert(css, new std::optional(parsedByRsvg(css)));
    return *parsed.object(css);
}

Colour overWhite(Colour colour, double opacity) {
    if (colour.none || opacity <= 0)
        return noColour;
    Colour mixed;
    for (const int shift : {16, 8, 0}) {
        const double ink = 255 - ((colour.rgb >> shift) & 0xffU);
        mixed.rgb |= static_cast<std::uint32_t>(255 - std::lround(ink * std::min(opacity, 1.0))) << shift;
    }
    return mixed;
}

} // namespace elbowroom
