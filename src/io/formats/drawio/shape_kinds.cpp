#include "io/formats/colour_text.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/drawio/stencil.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"

#include <QFileInfo>
#include <QPolygonF>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace elbowroom::drawio {
namespace {

bool isAmong(const QString& shape, QStringView names) {
    return names.split(u' ').contains(shape);
}

/// Before its quarter turns.
QSizeF unturnedSize(const Shape& shape) {
    const QSizeF size = shape.box.size();
    return (shape.pose.turns % 2 == 0 ? size : size.transposed()).expandedTo({1, 1});
}

/// Where a style holds the size of its shape's Feature.
struct FeatureKey {
    enum class Unit { Pixels, Width, Height, HalfShorterSide };

    QStringView shapes;
    Unit unit;
    double usual;
    const char* key = "size";

    /// Pixels to a unit. Shares of the width become pixels with "fixedSize".
    [[nodiscard]] double scale(const CellStyle& style, QSizeF size) const {
        switch (unit) {
        case Unit::Pixels: break;
        case Unit::Width: return style.flag("fixedSize") ? 1 : size.width();
        case Unit::Height: return size.height();
        case Unit::HalfShorterSide: return std::min(size.width(), size.height()) / 2;
        }
        return 1;
    }
};

const FeatureKey* featureKeyOf(const CellStyle& style) {
    using enum FeatureKey::Unit;
    static constexpr std::array<FeatureKey, 16> keys{{{u"parallelogram trapezoid step", Width, 0.2},
                                                      {u"hexagon display", Width, 0.25},
                                                      {u"process process2 dataStorage", Width, 0.1},
                                                      {u"singleArrow doubleArrow", Width, 0.2, "arrowSize"},
                                                      {u"document mxgraph.flowchart.document2", Height, 0.3},
                                                      {u"tape", Height, 0.4},
                                                      {u"offPageConnector", Height, 0.375},
                                                      {u"cross", HalfShorterSide, 0.2},
                                                      {u"cylinder2 cylinder3", Pixels, 15},
                                                      {u"cube loopLimit", Pixels, 20},
                                                      {u"note note2 card manualInput callout", Pixels, 30},
                                                      {u"umlLifeline", Pixels, 40},
                                                      {u"umlFrame", Pixels, 30, "height"},
                                                      {u"internalStorage", Pixels, 20, "dx"},
                                                      {u"folder", Pixels, 20, "tabHeight"},
                                                      {u"module", Pixels, 10, "jettyHeight"}}};
    const QString shape = style.shape();
    const auto* const found =
        std::ranges::find_if(keys, [&](const FeatureKey& key) { return isAmong(shape, key.shapes); });
    return found == keys.end() ? nullptr : found;
}

void importFeature(const CellStyle& style, Shape& shape) {
    if (const FeatureKey* key = featureKeyOf(style)) {
        const double usual =
            key->unit == FeatureKey::Unit::Width && style.flag("fixedSize") ? 20 : key->usual;
        const double size = style.number(key->key).value_or(usual) * key->scale(style, unturnedSize(shape));
        shape.style.edit().featureSize = quantized(std::max(size, 0.0));
    }
}

bool hasSizedCorners(const CellStyle& style) {
    return isAmong(style.shape(), u"mxgraph.basic.rect mxgraph.bpmn.task mxgraph.bpmn.task2");
}

bool hasBoxCorners(const CellStyle& style) {
    return isAmong(style.shape(),
                   u"rectangle rect label ext process process2 swimlane table internalStorage plus");
}

double cornerRadiusOf(const CellStyle& style, const Shape& shape) {
    if (hasSizedCorners(style)) {
        const bool round = style.value("rectStyle") == u"rounded" || style.shape().endsWith(u'2');
        return round ? style.number("size").value_or(10) : 0;
    }
    const bool polygon =
        isAmong(style.shape(), u"rhombus triangle hexagon parallelogram trapezoid step card callout "
                               "manualInput loopLimit offPageConnector singleArrow doubleArrow");
    if (!style.flag("rounded") || !(polygon || hasBoxCorners(style)))
        return 0;
    if (polygon || style.flag("absoluteArcSize"))
        return style.number("arcSize").value_or(20) / 2;
    const double share = style.number("arcSize").value_or(15) / 100;
    if (const auto band = shape.style->titleSize)
        return *band * std::min(3 * share, 1.0);
    return share * std::min(shape.box.width(), shape.box.height());
}

void importCorners(const CellStyle& style, Shape& shape) {
    const double radius = quantized(std::max(cornerRadiusOf(style, shape), 0.0));
    if (shape.kind == Kind::Process && radius > 0 && style.value(kindKey) != u"process") {
        const bool pill =
            hasBoxCorners(style) && !style.flag("absoluteArcSize") && style.number("arcSize") >= 50;
        shape.kind = pill ? Kind::Terminator : Kind::Rounded;
    }
    if (shape.kind != Kind::Terminator &&
        (radius > 0 || (hasSizedCorners(style) && shape.kind != Kind::Process)))
        shape.style.edit().cornerRadius = radius;
}

void importContainer(const CellStyle& style, Shape& shape) {
    const bool lane = kindInDrawio(style.shape()) == Kind::Container || style.shape().endsWith(u"swimlane");
    const double band = lane ? quantized(style.number("startSize").value_or(40)) : 0;
    const bool onTop = style.flag("horizontal", true) == (style.quarterTurns() % 2 == 0);
    Style& resolved = shape.style.edit();
    resolved.titleBand = band <= 0 ? TitleBand::None : onTop ? TitleBand::Top : TitleBand::Left;
    if (band > 0) {
        resolved.titleSize = band;
        resolved.bodyFill = style.colour("swimlaneFillColor").value_or(noColour);
    } else if (style.shape() == u"swimlane") {
        resolved.fill = style.colour("swimlaneFillColor").value_or(noColour);
    }
    const auto hasSide = [&](const char* side) { return style.flag(side, true); };
    if (style.shape() == u"tableRow" &&
        std::ranges::none_of(std::array{"top", "left", "bottom", "right"}, hasSide))
        resolved.stroke = noColour;
}

/// A box with only some of its sides.
Drawing partialBox(bool top, bool right, bool bottom, bool left) {
    Drawing drawing{{{.stroke = noColour}}};
    drawing.figures.first().path.addRect({0, 0, 1, 1});
    const QByteArray sides = QByteArray(top ? "M0,0 1,0 " : "") + (right ? "M1,0 1,1 " : "") +
                             (bottom ? "M0,1 1,1 " : "") + (left ? "M0,0 0,1 " : "");
    if (!sides.isEmpty())
        drawing.figures.append({.path = parsePath(sides.trimmed().toStdString()).value(), .fill = noColour});
    return top && right && bottom && left ? Drawing() : drawing;
}

/// A waypoint's box is mostly room to take hold of it.
Drawing waypointDot(const CellStyle& style, QSizeF size) {
    const double diameter = style.number("size").value_or(6);
    QRectF dot(0, 0, diameter / size.width(), diameter / size.height());
    dot.moveCenter({0.5, 0.5});
    Drawing drawing{{{.fill = Ink::Stroke, .stroke = noColour}}};
    drawing.figures.first().path.addEllipse(dot);
    return quantized(drawing);
}

Drawing polygonDrawing(const QList<QPointF>& corners) {
    Path path;
    for (const QPointF corner : corners)
        path.lineTo(corner);
    path.close();
    return quantized(Drawing{{{path}}});
}

double shareOfWidth(const CellStyle& style, const QString& key, QSizeF size) {
    return std::clamp(style.number(key).value_or(0) / size.width(), 0.0, 1.0);
}

/// UML's signals: notched where one is received, and pointed where one is sent.
Drawing ribbon(const CellStyle& style, QSizeF size) {
    const double shoulder = 1 - shareOfWidth(style, "notch2", size);
    return polygonDrawing(
        {{0, 0}, {shoulder, 0}, {1, 0.5}, {shoulder, 1}, {0, 1}, {shareOfWidth(style, "notch1", size), 0.5}});
}

/// `dx` is the length of a head, and `dy` the share of the height that the shaft leaves free.
Drawing blockArrow(const CellStyle& style, QSizeF size, bool twoWay) {
    const double head = shareOfWidth(style, "dx", size);
    const double top = std::clamp(style.number("dy").value_or(0.5), 0.0, 1.0) / 2;
    QList<QPointF> corners{{1 - head, top}, {1 - head, 0}, {1, 0.5}, {1 - head, 1}, {1 - head, 1 - top}};
    if (twoWay)
        corners += {{head, 1 - top}, {head, 1}, {0, 0.5}, {head, 0}, {head, top}};
    else
        corners += {{0, 1 - top}, {shareOfWidth(style, "notch", size), 0.5}, {0, top}};
    return polygonDrawing(corners);
}

/// The drawing of a shape whose outline depends on its style keys. Nothing for any other shape.
std::optional<Drawing> ownDrawing(const CellStyle& style, const Shape& shape, ReadContext& context) {
    const QString name = style.shape();
    if (name == u"partialRectangle")
        return partialBox(style.flag("top", true), style.flag("right", true), style.flag("bottom", true),
                          style.flag("left", true));
    if (name == u"mxgraph.ios7ui.horLines")
        return partialBox(true, false, true, false);
    if (name == u"mxgraph.infographic.ribbonSimple")
        return ribbon(style, unturnedSize(shape));
    if (name == u"mxgraph.arrows2.arrow" || name == u"mxgraph.arrows2.twoWayArrow")
        return blockArrow(style, unturnedSize(shape), name.endsWith(u"WayArrow"));
    if (name == u"waypoint")
        return waypointDot(style, unturnedSize(shape));
    if (name == u"stencil") {
        if (Drawing drawing = readStencil(style.value("shape"), unturnedSize(shape), context);
            !drawing.figures.isEmpty())
            return drawing;
    }
    return std::nullopt;
}

/// An icon within a box, in shares of the box.
QRectF iconArea(const CellStyle& style, QSizeF box) {
    const double margin = style.number("spacing").value_or(2) + 5;
    const auto place = [&](const QString& alignment, double usualShare, double spare) {
        const double share = alignment.isEmpty()                               ? usualShare
                             : alignment == u"left" || alignment == u"top"     ? 0
                             : alignment == u"right" || alignment == u"bottom" ? 1
                                                                               : 0.5;
        return margin + share * (spare - 2 * margin);
    };
    const QSizeF size(style.number("imageWidth").value_or(24), style.number("imageHeight").value_or(24));
    const QPointF corner(place(style.value("imageAlign"), 0, box.width() - size.width()),
                         place(style.value("imageVerticalAlign"), 0.5, box.height() - size.height()));
    const auto share = [](double length, double whole) {
        return std::round(std::clamp(length / whole, -1.0, 2.0) * 1000) / 1000;
    };
    return {share(corner.x(), box.width()), share(corner.y(), box.height()), share(size.width(), box.width()),
            share(size.height(), box.height())};
}

/// A semicolon would end the value, so draw.io leaves ";base64" out.
Image imageIn(const CellStyle& style) {
    QString address = style.value("image");
    const qsizetype comma = address.indexOf(u',');
    if (comma >= 0 && !address.contains(u'%') && !address.contains(u'<'))
        address.insert(comma, u";base64");
    return Image::fromDataUri(address);
}

/// The bounds of a CSS clip path, in shares of the image. draw.io enlarges that part to fill the shape.
std::optional<QRectF> cropIn(const CellStyle& style) {
    static const QRegularExpression number(R"(-?\d*\.?\d+)");
    const QString path = style.value("clipPath").section("round", 0, 0).left(1000);
    QList<double> shares;
    for (const QRegularExpressionMatch& match : number.globalMatch(path))
        shares.append(match.capturedView().toDouble() / 100);
    if (shares.isEmpty())
        return std::nullopt;
    QRectF crop;
    if (path.startsWith(u"inset")) {
        const double right = shares.value(1, shares[0]);
        crop.setCoords(shares.value(3, right), shares[0], 1 - right, 1 - shares.value(2, shares[0]));
    } else if (path.startsWith(u"polygon")) {
        QPolygonF corners;
        for (qsizetype i = 1; i < shares.size(); i += 2)
            corners.append({shares[i - 1], shares[i]});
        crop = corners.boundingRect();
    } else { // A circle has one radius and an ellipse two, before the centre.
        const qsizetype radii = path.startsWith(u"ellipse") ? 2 : 1;
        crop.setSize(2 * QSizeF(shares[0], shares.value(radii - 1, shares[0])));
        crop.moveCenter({shares.value(radii, 0.5), shares.value(radii + 1, 0.5)});
    }
    return croppedTo(crop);
}

QString clipPathOf(const QRectF& crop) {
    const auto percent = [](double share) { return QString::number(quantized(100 * share)) + u'%'; };
    return "inset(" +
           QStringList{percent(crop.top()), percent(1 - crop.right()), percent(1 - crop.bottom()),
                       percent(crop.left())}
               .join(u' ') +
           u')';
}

/// What a placeholder calls an image that is not in the file, such as "Docker" for "img/lib/Docker.svg".
QString nameOfImage(const QString& address) {
    return QFileInfo(QUrl(address.left(1000)).fileName()).completeBaseName().replace(u'.', u' ').left(100);
}

void importImage(const CellStyle& style, Shape& shape, ReadContext& context) {
    const bool whole = shape.kind == Kind::Image;
    if (!style.flag("image") || !(whole || isAmong(style.shape(), u"rectangle label")))
        return;
    Artwork& art = shape.art.edit();
    art.image = imageIn(style);
    art.crop = art.image.isNull() ? std::nullopt : cropIn(style);
    if (art.image.isNull()) {
        context.approximate(FileText::tr("images that are not in the file left out"));
        art.stencil = whole ? nameOfImage(style.value("image")) : QString();
    } else if (whole) {
        art.stretched = !style.flag("imageAspect", true);
    } else {
        art.imageArea = iconArea(style, shape.box.size().expandedTo({1, 1}));
    }
}

/// Makes a labelled box of a vendor's stencil, which we cannot draw.
void importPlaceholder(const CellStyle& style, Shape& shape, ReadContext& context) {
    const QString name = style.shape();
    if (isAmong(name, u"mxgraph.aws4.group mxgraph.aws4.groupCenter mxgraph.bpmn.swimlane")) {
        shape.kind = Kind::Container;
    } else if (isAmong(name, u"transparent mxgraph.ios7ui.anchor")) {
        shape.style.edit().fill = shape.style.edit().stroke = noColour;
    } else if (!shape.style->fill->none || !shape.style->stroke->none) {
        const QString perimeter = style.value("perimeter");
        shape.kind = perimeter == u"ellipsePerimeter"   ? Kind::Ellipse
                     : perimeter == u"rhombusPerimeter" ? Kind::Decision
                                                        : Kind::Process;
        // The fill was chosen for a few strokes, and as a whole box it would swallow a dark label.
        const bool labelInside = !isAmong(style.value("verticalLabelPosition"), u"top bottom") &&
                                 !isAmong(style.value("labelPosition"), u"left right");
        if (labelInside && isDark(*shape.style->fill) && isDark(shape.style->fontColor.value_or(Colour())))
            shape.style.edit().fill = overWhite(*shape.style->fill, 0.1);
        const QString icon = style.value("resIcon") + style.value("prIcon");
        shape.art.edit().stencil = icon.startsWith(u"mxgraph.") ? icon : name;
        context.approximate(FileText::tr("other vendors' shapes drawn as boxes"));
    }
}

/// The kind that our own key names, as long as the style still draws what was written for that.
std::optional<Kind> namedKind(const CellStyle& style) {
    const auto kind = kindNamed(style.value(kindKey).toStdString());
    const QString written = kind ? drawioStyleOf(*kind) : QString();
    return (written.isEmpty() ? "stencil" : CellStyle(written).shape()) == style.shape() ? kind
                                                                                         : std::nullopt;
}

void importKind(const CellStyle& style, Shape& shape, ReadContext& context) {
    if (importBpmn(style, shape))
        return;
    if (const auto named = namedKind(style)) {
        shape.kind = *named;
        // Some kinds are written as a flipped other kind, and that flip is not the user's.
        shape.pose.flipH ^= CellStyle(drawioStyleOf(*named)).flag("flipH");
        return;
    }
    const auto kind = kindInDrawio(style.shape());
    const auto drawing = ownDrawing(style, shape, context);
    shape.kind = kind.value_or(Kind::Process);
    if (drawing)
        shape.art.edit().drawing = *drawing;
    else if (!kind)
        importPlaceholder(style, shape, context);
    if (shape.kind != Kind::Process || *shape.art != Artwork())
        return;
    const bool unseen = shape.style->fill->none && shape.style->stroke->none;
    shape.group = style.hasName(u"group") && unseen;
    if (style.hasName(u"group") || style.flag("container"))
        shape.kind = Kind::Container;
    else if (unseen && !style.flag("image"))
        shape.kind = Kind::Text;
}

/// The painted figures of a kind that draw.io lacks.
Drawing drawingOfKind(const Shape& shape) {
    const QSizeF size = unturnedSize(shape);
    Drawing drawing{figuresOf({.kind = shape.kind, .box = {QPointF(), size}, .style = shape.style})};
    for (Figure& figure : drawing.figures)
        figure.path = figure.path.mapped(
            [&](QPointF at) { return QPointF(at.x() / size.width(), at.y() / size.height()); });
    return drawing;
}

bool isBandless(const Shape& shape) {
    return shape.kind == Kind::Container && resolvedStyle(shape).titleBand == TitleBand::None;
}

/// The names and keys that draw the shape's kind.
QString plainStyleOf(const Shape& shape) {
    const Artwork& art = *shape.art;
    if (shape.group)
        return "group";
    if (!art.drawing.figures.isEmpty())
        return "shape=" + stencilOf(art.drawing);
    if (!art.stencil.isEmpty() && shape.kind != Kind::Image)
        return "shape=" + QString(art.stencil).remove(u';');
    if (isBandless(shape))
        return "container=1;collapsible=0";
    if (shape.kind == Kind::Junction)
        return drawioStyleOf(shape.kind) + ";size=" + QString::number(quantized(shape.box.width()));
    const QString written = drawioStyleOf(shape.kind);
    return written.isEmpty() ? "shape=" + stencilOf(drawingOfKind(shape)) : written;
}

/// `style`, with `form` in place of whatever in it told what shape it is.
CellStyle withForm(const QString& form, const CellStyle& style) {
    static const QStringList formKeys =
        QString("shape perimeter points size fixedSize rounded arcSize absoluteArcSize container boundedLbl "
                "backgroundOutline outline symbol background startSize childLayout elbowroomKind")
            .split(u' ');
    QStringList parts = form.split(u';');
    for (const QString& part : style.text().split(u';')) {
        if (part.contains(u'=') && !formKeys.contains(part.section(u'=', 0, 0)) && !parts.contains(part))
            parts.append(part);
    }
    return CellStyle(parts.join(u';').append(u';'));
}

bool hasSameForm(const Shape& shape, const Shape& given, const CellStyle& style) {
    // Release 0.1 saved such a shape as a plain one with its `drawioStyle`.
    if (!shape.drawioStyle.isEmpty() && shape.kind <= Kind::Container && *shape.art == Artwork() &&
        (given.kind > Kind::Container || *given.art != Artwork()))
        return true;
    const bool backdrop = isBandless(shape) && given.kind == Kind::Process && !shape.drawioSource.isEmpty();
    // A drawing that follows from the style may follow from the size too.
    const bool sameDrawing = style.shape() == u"stencil" || style.shape() == u"rectangle"
                                 ? shape.art->drawing == given.art->drawing
                                 : shape.art->drawing.figures.size() <= given.art->drawing.figures.size();
    return (backdrop || (shape.kind == given.kind && isBandless(shape) == isBandless(given))) &&
           shape.group == given.group && sameDrawing &&
           (shape.kind == Kind::Image || shape.art->stencil == given.art->stencil);
}

void exportImage(const Shape& shape, const Shape& given, CellStyle& style) {
    const Artwork& art = *shape.art;
    if (art.image != given.art->image)
        art.image.isNull() ? style.remove("image") : style.set("image", imageValue(art.image));
    if (art.crop != given.art->crop)
        art.crop ? style.set("clipPath", clipPathOf(*art.crop)) : style.remove("clipPath");
    if (shape.kind == Kind::Image && !art.image.isNull() && art.stretched == style.flag("imageAspect", true))
        style.set("imageAspect", art.stretched ? 0 : 1);
}

} // namespace

void importForm(const CellStyle& style, Shape& shape, ReadContext& context) {
    importKind(style, shape, context);
    if (shape.kind == Kind::Container)
        importContainer(style, shape);
    if (shape.kind == Kind::Image) {
        shape.style.edit().fill = style.colour("imageBackground").value_or(noColour);
        shape.style.edit().stroke = style.colour("imageBorder").value_or(noColour);
    }
    importImage(style, shape, context);
    importCorners(style, shape);
    importFeature(style, shape);
}

void exportForm(const Shape& shape, const Shape& given, CellStyle& style) {
    exportImage(shape, given, style);
    const bool sameForm = hasSameForm(shape, given, style);
    if (!sameForm) {
        style = withForm(plainStyleOf(shape), style);
        Shape plain{.box = shape.box, .style = shape.style};
        plain.style.edit().fill = resolvedStyle(shape).fill;
        plain.style.edit().stroke = resolvedStyle(shape).stroke;
        ReadContext scratch;
        importForm(style, plain, scratch);
        if (shape.art->drawing.figures.isEmpty() &&
            (plain.kind != shape.kind || !plain.art->drawing.figures.isEmpty()))
            style.set(kindKey, QString::fromUtf8(typeOf(shape).name));
    }
    const auto signs = [](const Artwork& art) { return std::tie(art.symbol, art.symbolFilled, art.markers); };
    if (!sameForm || signs(*shape.art) != signs(*given.art))
        exportBpmn(shape, style);
}

void exportProportions(const Shape& shape, const Shape& given, CellStyle& style) {
    const auto differ = [](double first, double second) { return std::abs(first - second) > 0.011; };
    if (const double radius = quantized(cornerRadius(shape)); differ(radius, cornerRadius(given))) {
        if (hasSizedCorners(style)) {
            style.set("rectStyle", radius > 0 ? "rounded" : "square");
            style.set("size", radius);
        } else {
            style.set("rounded", radius > 0 ? 1 : 0);
            style.set("absoluteArcSize", 1);
            style.set("arcSize", 2 * radius);
            if (shape.kind == Kind::Process ||
                shape.kind == Kind::Rounded) // The radius alone would tell them apart.
                style.update(kindKey, (shape.kind == Kind::Process) == (radius > 0)
                                          ? wordFor<Kind>(shape.kind)
                                          : QString());
        }
    }
    if (const FeatureKey* key = featureKeyOf(style); key && differ(featureSize(shape), featureSize(given)))
        style.set(key->key,
                  std::round(featureSize(shape) / key->scale(style, unturnedSize(shape)) * 1e5) / 1e5);
}

QString imageValue(const Image& image) {
    return QString::fromLatin1(image.dataUri()).remove(";base64");
}

void openAsBackdrop(Shape& shape) {
    const VerticalAlign verticalAlign = resolvedStyle(shape).verticalAlign;
    shape.kind = Kind::Container;
    shape.style.edit().titleBand = TitleBand::None;
    shape.style.edit().verticalAlign = verticalAlign;
}

} // namespace elbowroom::drawio
