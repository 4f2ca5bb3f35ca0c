#include "render/svg_markup.h"

#include "render/links.h"
#include "render/paint_style.h"
#include "scene/text/text_format.h"

#include <QBuffer>
#include <QGradient>
#include <QImage>
#include <QPainterPath>
#include <QStringBuilder>
#include <QStringList>

#include <cmath>

namespace elbowroom::svg {
namespace {

/// A picture has tens of thousands of numbers, and integers are several times quicker to print.
void appendNumber(std::string& text, double value, int decimals) {
    constexpr double largest = 9e18;
    std::int64_t unit = 1;
    for (int place = 0; place < decimals; ++place)
        unit *= 10;
    const std::int64_t scaled = std::llrint(std::fmin(std::abs(value) * static_cast<double>(unit), largest));
    if (value < 0 && scaled > 0)
        text += '-';
    text += std::to_string(scaled / unit);
    if (scaled % unit > 0)
        text += '.';
    for (std::int64_t rest = scaled % unit; rest > 0; rest %= unit) {
        unit /= 10;
        text += static_cast<char>('0' + rest / unit);
    }
}

QString numbers(const QList<double>& values, int decimals) {
    QStringList texts;
    for (const double value : values)
        texts.append(number(value, decimals));
    return texts.join(u' ');
}

QString fontFamilies(const QString& family) {
    const FontClass kind = fontClassOf(family);
    const QString fallback = kind == FontClass::Monospace ? "monospace"
                             : kind == FontClass::Serif   ? "serif"
                                                          : "Arial, sans-serif";
    if (family == u"monospace" || family == u"serif" || family == u"sans-serif")
        return family;
    const QString name =
        QString(family).removeIf([](QChar unit) { return QStringView(u"'\\\n").contains(unit); });
    return u'\'' + name + "', " + fallback;
}

/// Those in which `format` differs from `outer`.
QString formatAttributes(const TextFormat& format, const TextFormat& outer) {
    QString all;
    if (format.family != outer.family)
        all += attribute("font-family", fontFamilies(format.family));
    if (format.drawnSize() != outer.drawnSize())
        all += attribute("font-size", format.drawnSize());
    if (format.bold)
        all += attribute("font-weight", "bold");
    if (format.italic)
        all += attribute("font-style", "italic");
    const QString lines =
        QString(format.underline ? "underline " : "") + (format.strikeThrough ? "line-through" : "");
    if (!lines.isEmpty())
        all += attribute("text-decoration", lines.trimmed());
    if (format.colour != outer.colour || format.colour.none)
        all += attribute("fill", format.colour.none ? "none" : toQColor(format.colour).name());
    return all;
}

/// Most lines have the format of the one before, so that is remembered.
QString allAttributesOf(const TextFormat& format) {
    thread_local std::optional<std::pair<TextFormat, QString>> latest;
    if (!latest || latest->first != format)
        latest = {format, formatAttributes(format, {.size = 0, .colour = noColour})};
    return latest->second;
}

QString spanElements(const QList<TextSpan>& spans, const TextFormat& outer) {
    QString all;
    double rise = 0;
    for (const TextSpan& span : spans) {
        const double drop = std::exchange(rise, span.format.rise()) - span.format.rise();
        const QString attributes =
            formatAttributes(span.format, outer) + (drop != 0 ? attribute("dy", drop) : "");
        const QString markup =
            attributes.isEmpty() ? escaped(span.text) : element("tspan", attributes, escaped(span.text));
        const QString address = addressInSvg(span.format.link);
        all += address.isEmpty()
                   ? markup
                   : element("a", attribute("xlink:href", address) + attribute("target", "_top"), markup);
    }
    return all;
}

QByteArray encoded(const QImage& picture, const char* format, int quality = -1) {
    QBuffer buffer;
    picture.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace

QString number(double value, int decimals) {
    std::string text;
    appendNumber(text, value, decimals);
    return QString::fromLatin1(text.data(), std::ssize(text));
}

QString escaped(const QString& text) {
    const auto isPlain = [](QChar unit) {
        return unit >= u' ' && unit <= u'~' && unit != u'<' && unit != u'>' && unit != u'&' && unit != u'"';
    };
    return std::ranges::all_of(text, isPlain) ? text : printable(text).toHtmlEscaped();
}

QString attribute(const char* name, const QString& value) {
    return u' ' % QLatin1String(name) % u"=\"" % escaped(value) % u'"';
}

QString attribute(const char* name, double value) {
    return attribute(name, number(value, 3));
}

QString element(const char* tag, const QString& attributes, const QString& content) {
    const QLatin1String name(tag);
    if (content.isEmpty())
        return u'<' % name % attributes % u"/>";
    return u'<' % name % attributes % u'>' % content % u"</" % name % u'>';
}

QString transformAttribute(const char* name, const QTransform& transform) {
    if (transform.isIdentity())
        return {};
    const QString linear = numbers({transform.m11(), transform.m12(), transform.m21(), transform.m22()}, 6);
    return attribute(name, "matrix(" + linear + u' ' + numbers({transform.dx(), transform.dy()}, 3) + u')');
}

QString colourAttributes(const char* name, const QColor& colour) {
    if (colour.alpha() == 255)
        return attribute(name, colour.name());
    const QByteArray opacity = QByteArray(name).replace("-color", "") + "-opacity";
    return attribute(name, colour.name()) + attribute(opacity.constData(), colour.alphaF());
}

QString strokeAttributes(const QPen& pen) {
    const double width = pen.widthF() > 0 ? pen.widthF() : 1;
    QString all = attribute("stroke-width", width);
    if (pen.isCosmetic())
        all += attribute("vector-effect", "non-scaling-stroke");
    if (pen.capStyle() != Qt::FlatCap)
        all += attribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
    if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
        all += attribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
    else // Past its limit, Qt's own kind of mitre is only clipped, where SVG's is bevelled.
        all += attribute("stroke-miterlimit", pen.miterLimit() * (pen.joinStyle() == Qt::MiterJoin ? 5 : 1));
    if (pen.style() != Qt::SolidLine) {
        QList<double> dashes = pen.dashPattern();
        for (double& length : dashes)
            length *= width;
        all += attribute("stroke-dasharray", numbers(dashes, 2));
        if (pen.dashOffset() != 0)
            all += attribute("stroke-dashoffset", pen.dashOffset() * width);
    }
    return all;
}

QString pathData(const QPainterPath& path, int decimals) {
    std::string data;
    data.reserve(std::size_t{12} * path.elementCount());
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element step = path.elementAt(index);
        start = step.isMoveTo() ? step : start;
        const bool last = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        const bool closes = last && !step.isMoveTo() && start == step;
        if (!closes || !step.isLineTo()) {
            data += step.isMoveTo() ? 'M' : step.isLineTo() ? 'L' : step.isCurveTo() ? 'C' : ' ';
            appendNumber(data, step.x, decimals);
            data += ' ';
            appendNumber(data, step.y, decimals);
        }
        if (closes)
            data += 'Z';
    }
    return QString::fromLatin1(data.data(), std::ssize(data));
}

QString gradient(const QGradient& gradient, const QTransform& transform) {
    QString attributes = transformAttribute("gradientTransform", transform);
    if (gradient.coordinateMode() == QGradient::LogicalMode)
        attributes += attribute("gradientUnits", "userSpaceOnUse");
    if (gradient.spread() != QGradient::PadSpread)
        attributes +=
            attribute("spreadMethod", gradient.spread() == QGradient::RepeatSpread ? "repeat" : "reflect");
    QString stops;
    for (const auto& [offset, colour] : gradient.stops())
        stops += element("stop", attribute("offset", offset) + colourAttributes("stop-color", colour));
    const auto point = [](const char* x, const char* y, QPointF at) {
        return attribute(x, at.x()) + attribute(y, at.y());
    };
    if (gradient.type() == QGradient::RadialGradient) {
        const auto& radial = static_cast<const QRadialGradient&>(gradient);
        attributes += point("cx", "cy", radial.center()) + point("fx", "fy", radial.focalPoint());
        return element("radialGradient", attributes + attribute("r", radial.radius()), stops);
    }
    const auto& linear = static_cast<const QLinearGradient&>(gradient);
    attributes += point("x1", "y1", linear.start()) + point("x2", "y2", linear.finalStop());
    return element("linearGradient", attributes, stops);
}

QString image(const QImage& image) {
    const QByteArray png = encoded(image, "PNG");
    const QByteArray jpeg = image.hasAlphaChannel() ? QByteArray() : encoded(image, "JPEG", 92);
    const bool photograph = !jpeg.isEmpty() && png.size() > 3 * jpeg.size();
    const QString uri =
        photograph ? "data:image/jpeg;base64," + jpeg.toBase64() : "data:image/png;base64," + png.toBase64();
    return element("image", attribute("width", image.width()) + attribute("height", image.height()) +
                                attribute("xlink:href", uri));
}

QString text(const TextLine& line, QPointF anchor, const QString& attributes) {
    QString all = attributes;
    all.reserve(160);
    // Viewers disagree on which end of a right-to-left line is its start, but not on its middle.
    if (line.rightToLeft) {
        anchor.rx() += line.width * (1 - static_cast<int>(line.align)) / 2;
        all += attribute("direction", "rtl");
    }
    all += attribute("x", number(anchor.x())) + attribute("y", number(anchor.y()));
    if (line.rightToLeft || line.align != Align::Left)
        all += attribute("text-anchor", line.rightToLeft || line.align == Align::Center ? "middle" : "end");
    if (const QString plain = line.text(); line.spans.size() > 1 || plain != plain.simplified())
        all += attribute("xml:space", "preserve");
    const TextFormat& first = line.spans.constFirst().format;
    if (line.spans.size() == 1 && first.script == Script::Normal && first.link.isEmpty())
        return element("text", all + allAttributesOf(first), escaped(line.text()));
    const TextFormat shared{.family = first.family, .size = first.size, .colour = first.colour};
    return element("text", all + allAttributesOf(shared), spanElements(line.spans, shared));
}

} // namespace elbowroom::svg
