#include "io/formats/colour_text.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"
#include "io/formats/visio/import.h"
#include "io/formats/visio/metafile.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

/// What named a shape's kind.
enum class Naming { None, ByMaster, ByOurWriter };

/// The figures as straight strokes. None if there are too many to be one of our kinds.
QList<QLineF> strokesOf(const QList<Figure>& figures) {
    constexpr qsizetype mostSteps = 40;
    constexpr int strokesPerCurve = 8;
    QList<QLineF> strokes;
    qsizetype steps = 0;
    for (const Figure& figure : figures) {
        steps += figure.path.steps.size();
        if (steps > mostSteps)
            return {};
        QPointF from;
        for (const Path::Step& step : figure.path.steps) {
            if (step.verb == Path::Verb::Curve) {
                const auto at = [&](double index) {
                    return pointOnCurve(from, step, index / strokesPerCurve);
                };
                for (int index = 0; index < strokesPerCurve; ++index)
                    strokes.append({at(index), at(index + 1)});
            } else if (step.verb != Path::Verb::Move) {
                strokes.append({from, step.to});
            }
            from = step.to;
        }
    }
    return strokes;
}

bool isNear(QPointF point, const QList<QLineF>& strokes, double slack) {
    return std::ranges::any_of(strokes, [&](const QLineF& stroke) {
        const QPointF run = stroke.p2() - stroke.p1();
        const double share =
            QPointF::dotProduct(point - stroke.p1(), run) / std::max(QPointF::dotProduct(run, run), 1e-9);
        const QPointF gap = point - stroke.pointAt(std::clamp(share, 0.0, 1.0));
        return QPointF::dotProduct(gap, gap) <= slack * slack;
    });
}

bool follows(const QList<QLineF>& strokes, const QList<QLineF>& others, double slack) {
    return !strokes.isEmpty() && std::ranges::all_of(strokes, [&](const QLineF& stroke) {
        return isNear(stroke.p2(), others, slack) && isNear(stroke.center(), others, slack);
    });
}

/// How far from the left the figure's top edge begins.
float leadingCorner(const Shape& upright, const QList<QLineF>& strokes) {
    double inset = upright.box.width() / 2;
    for (const QLineF& stroke : strokes) {
        if (std::abs(stroke.y2() - upright.box.top()) < 0.02)
            inset = std::min(inset, stroke.x2() - upright.box.left());
    }
    return static_cast<float>(quantized(std::max(inset, 0.0)));
}

bool hasOnlyOwnInks(const Figure& figure) {
    const auto isOwn = [](const Paint& paint) {
        return paint == Paint(noColour) || std::holds_alternative<Ink>(paint);
    };
    return isOwn(figure.fill) && isOwn(figure.stroke) && !figure.strokeWidth && !figure.dash;
}

/// Makes a shape that has its own figures one of our kinds, if it looks like one. The kind that it
/// has from its master's name need only look roughly alike; any other must be the same to a pixel.
void adoptKind(Shape& shape, Naming naming, const Style& written) {
    const bool named = naming != Naming::None;
    const QList<Figure>& figures = shape.art->drawing.figures;
    if (!std::ranges::all_of(figures, hasOnlyOwnInks))
        return;
    Shape upright{.box = shape.box, .pose = {.turns = shape.pose.turns}};
    upright.art.edit().drawing.figures = figures;
    const QList<QLineF> strokes = strokesOf(figuresOf(upright));
    upright.art = {};
    upright.style = Style{.cornerRadius = written.cornerRadius, .featureSize = written.featureSize};

    const double side = std::min(shape.box.width(), shape.box.height());
    const double slack = naming == Naming::ByMaster ? 0.3 * side : std::min(1.0, 0.03 * side);
    const QList<Kind> kinds =
        named ? QList{shape.kind}
              : QList{Kind::Process, Kind::Ellipse, Kind::Decision, Kind::Terminator, Kind::Rounded};
    for (const Kind kind : kinds) {
        upright.kind = kind;
        const float radius = leadingCorner(upright, strokes);
        const bool roundsCorners = kind == Kind::Rounded || (named && kind == Kind::Process && radius > 0);
        if (naming != Naming::ByOurWriter)
            upright.style.edit().cornerRadius = roundsCorners ? std::optional(radius) : std::nullopt;
        const QList<QLineF> ours = strokesOf(figuresOf(upright));
        if (follows(strokes, ours, slack) && follows(ours, strokes, slack)) {
            shape.kind = kind;
            shape.style.edit().cornerRadius = upright.style->cornerRadius;
            shape.style.edit().featureSize = written.featureSize;
            shape.art.edit().drawing.figures.clear();
            return;
        }
    }
}

/// Gives a container that has its own figures and text area our title band, if it looks like that.
void adoptTitleBand(Shape& container) {
    const QRectF& box = container.box;
    const bool atLeft = container.style->verticalText.value_or(false);
    const auto depthOf = [&](QPointF point) {
        return atLeft ? point.x() - box.left() : point.y() - box.top();
    };
    const double whole = depthOf(box.bottomRight());
    const double title = depthOf(labelArea(container).center());
    const QList<Figure> figures = figuresOf(container);
    const QList<QLineF> strokes = strokesOf(figures);
    double band = whole;
    for (const QLineF& stroke : strokes) {
        const bool level = std::min(std::abs(stroke.dx()), std::abs(stroke.dy())) < 0.1;
        if (!level || !box.adjusted(-1, -1, 1, 1).contains(stroke.p2()))
            return;
        if (depthOf(stroke.p2()) > title)
            band = std::min(band, depthOf(stroke.p2()));
    }
    if (container.pose != Pose() || title <= 0 || band > whole * 0.75 || band > 4 * title)
        return;

    const Colour body = container.style->fill.value_or(noColour);
    container.style.edit().bodyFill = body;
    for (const Figure& figure : figures) {
        const auto inBand = [&](const Path::Step& step) { return depthOf(step.to) <= band + 1; };
        if (const auto* fill = std::get_if<Colour>(&figure.fill);
            fill && !fill->none && std::ranges::all_of(figure.path.steps, inBand))
            container.style.edit().fill = *fill;
    }
    container.style.edit().titleBand = atLeft ? TitleBand::Left : TitleBand::Top;
    container.style.edit().titleSize = quantized(band);
    container.style.edit().bold = container.style->bold.value_or(false);
    container.style.edit().verticalText.reset();
    container.art.edit().drawing = {};
}

bool isAbout(double degrees, double wanted) {
    return std::abs(std::remainder(degrees - wanted, 360)) < 0.5;
}

/// From shares of the shape's box, with y down, to the page. The box is at least a pixel each way.
QTransform boxToPage(const Instance& shape) {
    const double pixel = 1 / std::max(shape.toPage().map(QLineF(0, 0, 1, 0)).length(), 1e-9);
    const QSizeF size = shape.size();
    QTransform toPage = shape.toPage();
    toPage.translate(size.width() / 2, size.height() / 2);
    toPage.scale(std::max(std::abs(size.width()), pixel), -std::max(std::abs(size.height()), pixel));
    return toPage.translate(-0.5, -0.5);
}

/// Sets the box and the pose. Text turns with a rotation, so upright text needs quarter turns instead.
void placeShape(Shape& shape, const QTransform& toPage, double textAngle) {
    const QLineF across = toPage.map(QLineF(0, 0, 1, 0));
    QSizeF size(across.length(), toPage.map(QLineF(0, 0, 0, 1)).length());
    Pose& pose = shape.pose;
    pose.rotation = std::remainder(-across.angle(), 360);
    if (toPage.determinant() < 0) {
        pose.flipH = std::abs(pose.rotation) > 90.5;
        pose.flipV = !pose.flipH;
        pose.rotation = std::remainder(pose.rotation + (pose.flipH ? 180 : 0), 360);
    }
    const int turns = qRound(pose.rotation / 90);
    if (isAbout(pose.rotation, turns * 90) && !isAbout(textAngle, pose.rotation)) {
        pose.rotation = 0;
        pose.turns = (turns + 4) % 4;
    }
    if (pose.turns % 2 != 0) {
        size.transpose();
        std::swap(pose.flipH, pose.flipV);
    }
    pose.rotation = quantized(pose.rotation);
    shape.box = {toPage.map(QPointF(0.5, 0.5)) - QPointF(size.width(), size.height()) / 2, size};
}

/// A path on the page, as one sheet paints it.
struct PaintedPath {
    Path path;
    FillPaint fill{Qt::transparent};
    LinePaint line{Qt::transparent};

    [[nodiscard]] double extent() const {
        QPolygonF points;
        for (const Path::Step& step : path.steps)
            points.append(step.to);
        return points.boundingRect().width() + points.boundingRect().height();
    }
};

/// A sheet's filled sections make one path, in which they cut holes into each other.
QList<PaintedPath> paintedPathsOf(const Instance& sheet) {
    const Formatting formatting(sheet);
    PaintedPath filled{.fill = formatting.fill(), .line = formatting.line()};
    PaintedPath stroked{.line = filled.line};
    Path allStrokes;
    for (const GeometrySection& section : sheet.geometry()) {
        const Path local = pathOf(section, sheet.size(), sheet.context());
        if (local.steps.size() < 2)
            continue;
        const Path path = withRoundCorners(local.mapped([&](QPointF at) { return sheet.toPage().map(at); }),
                                           std::max(formatting.lineNumber("Rounding"), 0.0) * pixelsPerInch);
        const bool strokes = section.stroked && stroked.line.colour.alpha() > 0;
        const bool closed = std::ranges::count(path.steps, Path::Verb::Close, &Path::Step::verb) > 0;
        if (strokes)
            allStrokes.steps += path.steps;
        if (section.filled && closed && filled.fill.colour.alpha() > 0) {
            filled.path.steps += path.steps;
            if (!strokes)
                filled.line = {Qt::transparent};
        } else if (strokes) {
            stroked.path.steps += path.steps;
        }
    }
    if (filled.line != stroked.line)
        stroked.path = allStrokes;
    QList<PaintedPath> paths{filled, stroked};
    paths.removeIf([](const PaintedPath& painted) { return painted.path.isEmpty(); });
    return paths;
}

Paint paintOf(const QColor& colour, bool isOwn, Ink ink) {
    if (colour.alpha() == 0)
        return noColour;
    return isOwn ? Paint(ink) : overWhite(colourOf(colour), colour.alphaF());
}

/// The largest filled path and the largest stroked one give the shape its own colours.
void takeFigures(Shape& shape, const QList<PaintedPath>& paths, const QTransform& toBox) {
    const auto largest = [&](auto paint) {
        const auto rank = [&](const PaintedPath& painted) {
            return (painted.*paint).colour.alpha() > 0 ? painted.extent() : -1;
        };
        return (paths.isEmpty() ? PaintedPath() : std::ranges::max(paths, {}, rank)).*paint;
    };
    const FillPaint fill = largest(&PaintedPath::fill);
    const LinePaint line = largest(&PaintedPath::line);
    takeFill(fill, shape.style.edit());
    takeLine(line, shape.style.edit());
    for (const PaintedPath& painted : paths) {
        Figure figure{.path = painted.path.mapped([&](QPointF at) { return toBox.map(at); }),
                      .fill = paintOf(painted.fill.colour, painted.fill == fill, Ink::Fill),
                      .stroke =
                          paintOf(painted.line.colour, painted.line.colour == line.colour, Ink::Stroke)};
        Style own;
        takeLine(painted.line, own);
        if (own.strokeWidth && own.strokeWidth != shape.style->strokeWidth)
            figure.strokeWidth = own.strokeWidth;
        if (own.strokeWidth && own.dash != shape.style->dash)
            figure.dash = own.dash.value_or(Dash::Solid);
        shape.art.edit().drawing.figures.append(figure);
    }
}

/// The author's font may be missing, and its stand-in wider. Text that took one line is kept to one, and
/// text that lay within its shape shrinks to stay there.
Wrap wrapOf(const Shape& shape, double blockHeight, bool blockFollowsText) {
    const Style& style = *shape.style;
    const double lines = (blockHeight - *style.paddingTop - *style.paddingBottom) / (1.2 * *style.fontSize);
    if (blockFollowsText)
        return lines < static_cast<double>(shape.label.count(u'\n')) + 1.7 ? Wrap::None : Wrap::Words;
    const Drawing& drawing = shape.art->drawing;
    const bool within =
        !drawing.figures.isEmpty() && QRectF(-0.01, -0.01, 1.02, 1.02).contains(*drawing.textArea);
    return within && lines >= 0.9 ? Wrap::Fit : Wrap::Words;
}

void takeLabel(Shape& shape, const Instance& captioned, const QTransform& toBox) {
    Style& style = shape.style.edit();
    storeText(importText(captioned, style), shape.label, shape.styled);
    if (shape.label.isEmpty() && captioned.user(own::kind).isEmpty())
        return;
    const auto cell = [&](const char* name, double fallback) {
        return toNumber(captioned.value(name, Aspect::Text)).value_or(fallback);
    };
    const auto margin = [&](const char* name) {
        return static_cast<float>(quantized(std::clamp(cell(name, 0) * pixelsPerInch, 0.0, 1000.0)));
    };
    style.paddingLeft = margin("LeftMargin");
    style.paddingTop = margin("TopMargin");
    style.paddingRight = margin("RightMargin");
    style.paddingBottom = margin("BottomMargin");
    const double height = cell("VerticalAlign", 1);
    style.verticalAlign = height == 0   ? VerticalAlign::Top
                          : height == 2 ? VerticalAlign::Bottom
                                        : VerticalAlign::Middle;

    if (typeOf(shape).labelPlace != LabelPlace::Inside)
        style.labelPlace = LabelPlace::Inside;
    if (const QColor backing = Formatting(captioned).textBackground(); backing.isValid())
        style.labelFill = colourOf(backing);

    const TextBlock block = textBlockOf(captioned);
    shape.art.edit().drawing.textArea = (block.toPage * toBox).mapRect(block.area);
    style.wrap = wrapOf(shape, block.toPage.map(QLineF(0, 0, 0, block.area.height())).length(),
                        captioned.textSetsWidth());
    const double slant = block.angle - shape.pose.rotation;
    if (isAbout(slant, -90) || isAbout(slant, 90))
        style.verticalText = true;
    if (!isAbout(slant, 0) && !isAbout(slant, -90))
        captioned.context().approximate(FileText::tr("text at an angle to its shape"));
}

/// A picture that cannot be shown leaves a dashed frame.
void takePicture(Shape& shape, const Instance& owner, Package& package) {
    const QByteArray bytes = package.media(*owner.foreign());
    owner.context().countDetails(bytes.size() / 1000); // Each use is hashed anew.
    const Image image(isMetafile(bytes) ? metafileAsSvg(bytes, owner.context()) : bytes);
    shape.kind = Kind::Image;
    shape.style.edit().labelPlace = LabelPlace::Inside;
    shape.art.edit().drawing.figures.clear();
    if (!image.mediaType().startsWith("image/")) {
        owner.context().approximate(FileText::tr("pictures and objects that cannot be shown, as frames"));
        takeLine({Qt::gray, 1, 9}, shape.style.edit());
        return;
    }
    shape.art.edit().image = image;

    const QSizeF size = owner.size();
    const QRectF placed(owner.number("ImgOffsetX"), owner.number("ImgOffsetY"),
                        owner.number("ImgWidth", size.width()), owner.number("ImgHeight", size.height()));
    const QRectF whole(0, 0, 1, 1);
    const QRectF area = (owner.toPage() * boxToPage(owner).inverted()).mapRect(placed);
    Artwork& art = shape.art.edit();
    if (!QRectF(-0.002, -0.002, 1.004, 1.004).contains(area)) // Visio crops a picture to its shape.
        art.crop = croppedTo(
            {-area.x() / area.width(), -area.y() / area.height(), 1 / area.width(), 1 / area.height()});
    const QRectF shown = quantized(area & whole);
    art.stretched = owner.user(own::fitted).isEmpty();
    if (shown.isValid() && shown != whole && (art.stretched || shown != quantized(pictureArea(shape))))
        art.imageArea = shown;
}

bool isContainer(const Instance& shape) {
    static const QStringList lanes{"pool",           "lane", "pool / lane", "swimlane", "swimlane (vertical)",
                                   "functional band"};
    const QString structure = shape.user("msvStructureType");
    return structure.compare(u"Container", Qt::CaseInsensitive) == 0 ||
           structure.compare(u"List", Qt::CaseInsensitive) == 0 ||
           lanes.contains(shape.masterName(), Qt::CaseInsensitive);
}

std::optional<Kind> namedKindOf(const Instance& shape) {
    if (const auto written = kindNamed(shape.user(own::kind).left(100).toStdString()))
        return written;
    return isContainer(shape) ? Kind::Container : kindInVisio(shape.masterName().left(100));
}

/// Our writer draws the body and the title band as two pieces. A body that is a wash has no colour of its
/// own.
void takeBandFills(Style& style, const Instance& owner) {
    const std::vector<Instance> pieces = owner.children();
    if (pieces.size() < 2 || !pieces[0].isPiece() || !pieces[1].isPiece())
        return;
    const FillPaint band = Formatting(pieces[1]).fill();
    const QColor body = Formatting(pieces[0]).fill().colour;
    takeFill(band, style);
    const bool isWash =
        body.alpha() > 0 && body.alpha() < band.colour.alpha() && body.rgb() == band.colour.rgb();
    style.bodyFill = isWash ? std::nullopt : std::optional(colourOf(body));
}

void takeContainer(Shape& shape, const Instance& owner, bool isOurs) {
    shape.style.edit().titleBand = TitleBand::None;
    if (isOurs || !shape.label.isEmpty())
        adoptTitleBand(shape);
    if (isOurs && shape.style->titleBand != TitleBand::None)
        takeBandFills(shape.style.edit(), owner);
    const QStringList categories = owner.user("msvShapeCategories").left(1000).split(u';');
    if (categories.contains(u"Swimlane"))
        shape.role = ContainerRole::Lane;
    else if (categories.contains(u"Phase"))
        shape.role = ContainerRole::Phase;
    shape.flow = fromWord<Flow>(owner.user(own::flow));
}

/// Our writer makes a table of a container's figures and a piece for each cell.
void takeTable(Shape& table, const Instance& owner) {
    takeBandFills(table.style.edit(), owner);
    table.art.edit().drawing = {};
    table.style.edit().bold = table.style->bold.value_or(false);
    for (const Instance& piece : owner.children()) {
        const QString id = piece.user(own::row);
        if (id.isEmpty())
            continue;
        if (table.rows.isEmpty() || table.rows.last().id != id)
            table.rows.emplaceBack(TableRow{.id = id}).ruled = !piece.user(own::ruled).isEmpty();
        Style unused;
        table.rows.last().cells.append(importText(piece, unused).plain());
    }
}

/// Puts the settings that our writer noted in place of the text block, if they still give that block.
void adoptLabelSettings(Shape& shape, const Style& written) {
    Shape adopted = shape;
    Style& style = adopted.style.edit();
    const auto take = [&](auto... settings) { ((style.*settings = written.*settings), ...); };
    take(&Style::labelPlace, &Style::labelDx, &Style::labelDy, &Style::labelInBox, &Style::wrap);
    for (const auto side :
         {&Style::paddingLeft, &Style::paddingTop, &Style::paddingRight, &Style::paddingBottom}) {
        if (style.*side == std::max((written.*side).value_or(2), 0.0F))
            take(side);
    }
    adopted.art.edit().drawing.textArea.reset();
    if (const auto block = shape.art->drawing.textArea) {
        const QRectF& box = shape.box;
        const QRectF wanted = textBlockArea({.kind = shape.kind,
                                             .box = box,
                                             .label = shape.label,
                                             .styled = shape.styled,
                                             .style = style,
                                             .art = adopted.art});
        const QPointF centre =
            box.topLeft() + QPointF(block->center().x() * box.width(), block->center().y() * box.height());
        if (QLineF(centre, wanted.center()).length() > 1 ||
            std::abs(block->width() * box.width() - wanted.width()) > 1)
            return;
    }
    shape = adopted;
}

/// Leaves out a text area that says nothing new.
void simplifyTextArea(Shape& shape) {
    Drawing& drawing = shape.art.edit().drawing = quantized(shape.art->drawing);
    const QRectF area = drawing.textArea.value_or(QRectF());
    if (area.topLeft().manhattanLength() + (area.bottomRight() - QPointF(1, 1)).manhattanLength() > 0.002)
        return;
    drawing.textArea.reset();
    if (typeOf(shape).text != typeOf(Kind::Process).text || shape.style->titleSize)
        shape.style.edit().labelInBox = true;
}

} // namespace

Shape importShape(const Instance& owner, const std::vector<Instance>& drawnWith, const Instance& captioned,
                  Package& package) {
    const auto named = namedKindOf(owner);
    Shape shape{.id = owner.id(), .kind = named.value_or(Kind::Process)};
    const QTransform toPage = boxToPage(owner);
    const QTransform toBox = toPage.inverted();
    placeShape(shape, toPage, hasText(captioned) ? textBlockOf(captioned).angle : 0);
    QList<PaintedPath> paths;
    for (const Instance& sheet : drawnWith)
        paths += paintedPathsOf(sheet);
    takeFigures(shape, paths, toBox);
    takeLabel(shape, captioned, toBox);
    if (!paths.isEmpty() && Formatting(owner).hasShadow())
        shape.style.edit().shadow = true;

    const bool isOurs = !owner.user(own::kind).isEmpty();
    const Style written = impliedSettingsFrom(owner.user(own::settings));
    if (owner.foreign()) {
        takePicture(shape, owner, package);
    } else if (shape.kind == Kind::Table) {
        takeTable(shape, owner);
    } else if (shape.kind == Kind::Container) {
        takeContainer(shape, owner, isOurs);
        if (isOurs && shape.style->titleBand == TitleBand::None)
            adoptKind(shape, Naming::ByOurWriter, written);
    } else if (!paths.isEmpty()) {
        adoptKind(shape, isOurs ? Naming::ByOurWriter : named ? Naming::ByMaster : Naming::None, written);
    } else if (!named) {
        shape.kind = Kind::Text;
    }
    if (isOurs)
        adoptLabelSettings(shape, written);
    joinOpacities(shape.style.edit());
    simplifyTextArea(shape);
    return shape;
}

Shape importCaption(const Instance& piece) {
    Shape shape{.id = piece.id(), .kind = Kind::Text};
    const QTransform toPage = boxToPage(piece);
    placeShape(shape, toPage, textBlockOf(piece).angle);
    takeLabel(shape, piece, toPage.inverted());
    simplifyTextArea(shape);
    return shape;
}

} // namespace elbowroom::visio
