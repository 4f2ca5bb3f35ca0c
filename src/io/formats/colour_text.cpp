#include "io/formats/colour_text.h"

#include <QColor>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

Colour flattened(const QColor& colour, double opacity) {
    return overWhite({.rgb = colour.rgb() & 0xffffffU}, opacity);
}

std::optional<Colour> parseHexColour(QStringView digits) {
    if (digits.size() != 3 && digits.size() != 4 && digits.size() != 6 && digits.size() != 8)
        return std::nullopt;
    const qsizetype width = digits.size() > 4 ? 2 : 1;
    std::array channels{0, 0, 0, 255};
    for (qsizetype i = 0; i * width < digits.size(); ++i) {
        bool valid = false;
        const uint value = digits.sliced(i * width, width).toUInt(&valid, 16);
        if (!valid)
            return std::nullopt;
        channels.at(i) = static_cast<int>(width == 1 ? value * 17 : value);
    }
    return flattened(QColor(channels[0], channels[1], channels[2]), channels[3] / 255.0);
}

std::optional<Colour> parseColourFunction(const QString& text) {
    static const QRegularExpression function(
        R"(^(rgb|hsl)a?\(\s*([\d.]++)(%|deg|)[\s,]++([\d.]++)(%?)[\s,]++([\d.]++)(%?)(?:[\s,/]++([\d.]++)(%?))?\s*\)$)");
    const auto match = function.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto share = [&](int group, double whole) {
        const double scale = match.capturedView(group + 1) == u"%" ? 100 : whole;
        return static_cast<float>(std::clamp(match.capturedView(group).toDouble() / scale, 0.0, 1.0));
    };
    const QColor colour = match.capturedView(1) == u"rgb"
                              ? QColor::fromRgbF(share(2, 255), share(4, 255), share(6, 255))
                              : QColor::fromHslF(share(2, 360), share(4, 100), share(6, 100));
    return flattened(colour, match.capturedLength(8) > 0 ? share(8, 1) : 1);
}

} // namespace

QString colourText(Colour colour) {
    return colour.none ? "none" : u'#' + QString::number(colour.rgb, 16).rightJustified(6, u'0');
}

std::optional<Colour> parseColour(QStringView text) {
    text = text.trimmed();
    if (const QStringView pair = u"light-dark("; text.startsWith(pair)) {
        text = text.sliced(pair.size());
        const qsizetype end = text.startsWith(u"rgb") ? text.indexOf(u')') + 1 : text.indexOf(u',');
        text = text.left(end).trimmed();
    }
    if (text.startsWith(u'#'))
        return parseHexColour(text.sliced(1));
    const QString word = text.toString().toLower();
    if (word == u"none")
        return noColour;
    if (word == u"rebeccapurple") // The one name that CSS has and Qt lacks.
        return Colour{0x663399};
    if (const QColor colour = QColor::fromString(word); colour.isValid())
        return flattened(colour, colour.alphaF());
    return parseColourFunction(word);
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
