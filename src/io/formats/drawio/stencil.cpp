#include "io/formats/drawio/stencil.h"

#include "io/formats/colour_text.h"
#include "io/formats/drawio/cells.h"
#include "io/formats/json_text.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_input.h"
#include "model/limits.h"
#include "model/quantize.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace elbowroom::drawio {
namespace {

constexpr QStringView stencilStart = u"stencil(";

/// A stencil is a list of commands: some outline a path, some set the paints, and some paint the path.
class StencilReader {
public:
    StencilReader(XmlInput& xml, QSizeF size, ReadContext& context) : xml_(xml), context_(context) {
        const QSizeF own(number("w", 100), number("h", 100));
        const QSizeF shown =
            xml.attributes().value("aspect") == u"fixed" ? own.scaled(size, Qt::KeepAspectRatio) : size;
        scale_ = {shown.width() / size.width() / own.width(), shown.height() / size.height() / own.height()};
        margin_ = {(1 - shown.width() / size.width()) / 2, (1 - shown.height() / size.height()) / 2};
        pixelsPerUnit_ = std::min(shown.width() / own.width(), shown.height() / own.height());
        if (xml.attributes().value("strokewidth") != u"inherit")
            setStrokeWidth(number("strokewidth", 1) * pixelsPerUnit_);
    }

    Drawing read() {
        if (!std::isfinite(scale_.x() + scale_.y() + margin_.x() + margin_.y()))
            return {};
        xml_.forEachChild([&] {
            if (xml_.name() == u"background" || xml_.name() == u"foreground")
                xml_.forEachChild([&] { readCommand(); });
        });
        return quantized(drawing_);
    }

private:
    [[nodiscard]] double number(const char* name, double usual = 0) const {
        bool valid = false;
        const double value = xml_.attributes().value(name).toDouble(&valid);
        return valid && std::abs(value) <= routing::coordinateLimit ? value : usual;
    }

    [[nodiscard]] QPointF point(const char* x = "x", const char* y = "y") const {
        return {number(x), number(y)};
    }

    void setStrokeWidth(double width) {
        pen_.strokeWidth = quantized(std::clamp(width, 0.0, limits::strokeWidth));
    }

    void setPaint(Paint& paint) const {
        const QXmlStreamAttributes attributes = xml_.attributes();
        const QStringView name = attributes.value("color");
        if (name == u"fill" || name == u"fillColor" || name == u"stroke" || name == u"strokeColor")
            paint = name.startsWith(u'f') ? Ink::Fill : Ink::Stroke;
        else if (const auto colour =
                     parseColour(attributes.hasAttribute("default") ? attributes.value("default") : name))
            paint = *colour;
    }

    void readCommand() {
        context_.countDetails();
        const QStringView name = xml_.name();
        if (name == u"path" || name == u"rect" || name == u"roundrect" || name == u"ellipse")
            readOutline();
        else if (name == u"fill" || name == u"stroke" || name == u"fillstroke")
            paint(name != u"stroke", name != u"fill");
        else if (name == u"save")
            saved_.append(pen_);
        else if (name == u"restore" && !saved_.isEmpty())
            pen_ = saved_.takeLast();
        else if (name == u"fillcolor" || name == u"strokecolor")
            setPaint(name == u"fillcolor" ? pen_.fill : pen_.stroke);
        else if (name == u"strokewidth")
            setStrokeWidth(number("width") * (number("fixed") == 1 ? 1 : pixelsPerUnit_));
        else if (name == u"dashed")
            pen_.dash = number("dashed") == 1 ? Dash::Dashed : Dash::Solid;
        else if (name == u"text" || name == u"image" || name == u"include-shape")
            context_.approximate(FileText::tr("text and pictures within stencils left out"));
    }

    void readOutline() {
        const QRectF box(point(), QSizeF(number("w"), number("h")));
        path_ = {};
        if (xml_.name() == u"path") {
            xml_.forEachChild([&] { readStep(); });
        } else if (xml_.name() == u"ellipse") {
            path_.addEllipse(box);
        } else {
            path_.addRect(box);
            const double arc = number("arcsize") > 0 ? number("arcsize") : 15;
            if (xml_.name() == u"roundrect")
                path_ = withRoundCorners(path_, std::min(box.width(), box.height()) * arc / 100);
        }
    }

    void readStep() {
        context_.countDetails();
        const QStringView name = xml_.name();
        if (name == u"move" || path_.isEmpty())
            path_.moveTo(point());
        else if (name == u"line")
            path_.lineTo(point());
        else if (name == u"quad")
            path_.quadTo(point("x1", "y1"), point("x2", "y2"));
        else if (name == u"curve")
            path_.curveTo(point("x1", "y1"), point("x2", "y2"), point("x3", "y3"));
        else if (name == u"arc")
            path_.arcTo({number("rx"), number("ry")}, number("x-axis-rotation"),
                        number("large-arc-flag") == 1, number("sweep-flag") == 1, point());
        else if (name == u"close")
            path_.close();
    }

    void paint(bool fills, bool strokes) {
        if (path_.isEmpty())
            return;
        Figure figure = pen_;
        figure.path = std::exchange(path_, {}).mapped(
            [&](QPointF at) { return margin_ + QPointF(at.x() * scale_.x(), at.y() * scale_.y()); });
        figure.fill = fills ? figure.fill : noColour;
        figure.stroke = strokes ? figure.stroke : noColour;
        drawing_.figures.append(figure);
    }

    XmlInput& xml_;
    ReadContext& context_;
    QPointF scale_; ///< With the margin, from the stencil's units to shares of the box.
    QPointF margin_;
    double pixelsPerUnit_ = 1;
    Path path_;
    Figure pen_; ///< Its path stays empty.
    QList<Figure> saved_;
    Drawing drawing_;
};

void writePath(QXmlStreamWriter& xml, const Path& path) {
    const auto put = [&](const QString& suffix, QPointF share) {
        xml.writeAttribute(u'x' + suffix, numberText(std::round(share.x() * 100'000) / 1000));
        xml.writeAttribute(u'y' + suffix, numberText(std::round(share.y() * 100'000) / 1000));
    };
    xml.writeStartElement("path");
    for (const Path::Step& step : path.steps) {
        constexpr std::array verbs{"move", "line", "curve", "close"};
        xml.writeEmptyElement(verbs.at(static_cast<std::size_t>(step.verb)));
        if (step.verb == Path::Verb::Curve) {
            put("1", step.first);
            put("2", step.second);
            put("3", step.to);
        } else if (step.verb != Path::Verb::Close) {
            put({}, step.to);
        }
    }
    xml.writeEndElement();
}

void writeFigure(QXmlStreamWriter& xml, const Figure& figure) {
    const auto command = [&](const char* name, const char* attribute, const QString& value) {
        xml.writeEmptyElement(name);
        xml.writeAttribute(attribute, value);
    };
    const auto setPaint = [&](const char* name, const Paint& paint, Ink usual) {
        if (const auto* colour = std::get_if<Colour>(&paint))
            command(name, "color", colourText(*colour));
        else if (paint != Paint(usual))
            command(name, "color", usual == Ink::Fill ? "stroke" : "fill");
    };
    xml.writeEmptyElement("save");
    setPaint("fillcolor", figure.fill, Ink::Fill);
    setPaint("strokecolor", figure.stroke, Ink::Stroke);
    if (figure.strokeWidth) {
        command("strokewidth", "width", numberText(*figure.strokeWidth));
        xml.writeAttribute("fixed", "1");
    }
    if (figure.dash)
        command("dashed", "dashed", figure.dash == Dash::Solid ? "0" : "1");
    writePath(xml, figure.path);
    xml.writeEmptyElement("fillstroke");
    xml.writeEmptyElement("restore");
}

} // namespace

Drawing readStencil(const QString& shape, QSizeF size, ReadContext& context) try {
    XmlInput xml(unpacked(shape.mid(stencilStart.size()).section(u')', 0, 0), context));
    return StencilReader(xml, size, context).read();
} catch (const FileError&) {
    // A limit that was passed stays passed, and refuses the file.
    context.countDetails(0);
    context.countInflated(0);
    return {};
}

QString stencilOf(const Drawing& drawing) {
    QString text;
    QXmlStreamWriter xml(&text);
    xml.writeStartElement("shape");
    xml.writeAttribute("w", "100");
    xml.writeAttribute("h", "100");
    xml.writeAttribute("strokewidth", "inherit");
    xml.writeStartElement("foreground");
    for (const Figure& figure : drawing.figures)
        writeFigure(xml, figure);
    xml.writeEndElement();
    xml.writeEndElement();
    return stencilStart.toString() + packed(text) + u')';
}

} // namespace elbowroom::drawio
