
#include "io/formats/interchange.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"
#include "model/outline.h"
#include "model/shape_type.h"
#include "model/table.h"

#include <QBuffer>
#include <QImageReader>
#include <QPolygonF>
#include <QtMath>

#include <algorithm>

namespace elbowroom::visio {
namespace {

QList<Figure> containerFigures(const Shape& shape, const ResolvedStyle& resolved) {
    const QRectF band = titleBandArea(shape);
    if ((band.isEmpty() && shape.kind != Kind::Table) || !shape.art->drawing.figures.isEmpty())
        return figuresOf(shape);
    const auto body = shape.kind == Kind::Table ? tableBodyFill(shape) : resolved.bodyFill;
    QList<Figure> figures{{.fill = body ? Paint(*body) : Ink::Fill}, {}};
    figures.first().path.addRect(shape.box);
    figures.last().path.addRect(band);
    return figures;
}

/// A sheet has one line and one fill, and its filled sections cut holes into each other.
bool fitOneSheet(const QList<Figure>& figures) {
    const auto isPlain = [](const Figure& figure) {
        return (figure.fill == Paint(Ink::Fill) || figure.fill == Paint(noColour)) &&
               (figure.stroke == Paint(Ink::Stroke) || figure.stroke == Paint(noColour)) &&
               !figure.strokeWidth && !figure.dash;
    };
    return std::ranges::all_of(figures, isPlain) &&
           std::ranges::count(figures, Paint(Ink::Fill), &Figure::fill) <= 1;
}

ResolvedStyle styleOfSheet(const Shape& shape) {
    ResolvedStyle resolved = resolvedStyle(shape);
    resolved.verticalText = resolved.verticalText || resolved.titleBand == TitleBand::Left;
    return resolved;
}

ResolvedStyle styleOfPiece(const Figure& figure, const ResolvedStyle& whole) {
    ResolvedStyle resolved = resolvedStyle(figure, whole);
    resolved.shadow = false;
    return resolved;
}

} // namespace

ShapeExport::ShapeExport(XmlOutput& xml, const Shape& shape, bool carries)
    : xml_(xml),
      shape_(shape),
      upright_(shape),
      resolved_(styleOfSheet(shape)),
      text_(shownText(shape.label, shape.styled)) {
    upright_.pose.rotation = 0;

    if (!carries && !resolved_.verticalText)
        upright_.pose.flipH = upright_.pose.flipV = false;
    if (!shape.group)
        figures_ = containerFigures(upright_, resolved_);
    const QList<QRectF> rows = rowAreas(upright_);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (shape.rows[row].ruled) {
            Path& rule = figures_.emplaceBack(Figure{.fill = noColour}).path;
            rule.moveTo(rows[row].topLeft());
            rule.lineTo(rows[row].topRight());
        }
    }
    if (!fitOneSheet(figures_) || shape.kind == Kind::Table)
        std::swap(figures_, pieces_);
}

QSizeF ShapeExport::inches() const {
    return shape_.box.size() / pixelsPerInch;
}

Frame ShapeExport::frame() const {
    QTransform toPage = QTransform::fromTranslate(shape_.box.center().x(), shape_.box.center().y());
    toPage.rotate(shape_.pose.rotation);
    toPage.scale(shape_.pose.flipH != upright_.pose.flipH ? -pixelsPerInch : pixelsPerInch,
                 shape_.pose.flipV != upright_.pose.flipV ? pixelsPerInch : -pixelsPerInch);
    return {toPage.translate(-inches().width() / 2, -inches().height() / 2).inverted(), shape_.pose.rotation};
}

QRectF ShapeExport::inInches(const QRectF& area) const {
    return {QPointF(area.left() - shape_.box.left(), shape_.box.bottom() - area.bottom()) / pixelsPerInch,
            area.size() / pixelsPerInch};
}

QRectF textBlockArea(const Shape& shape) {
    const ResolvedStyle resolved = styleOfSheet(shape);
    const StyledText text = shownText(shape.label, shape.styled);
    const QRectF& box = shape.box;
    const QSizeF size =
        resolved.verticalText ? roughSize(text, resolved).transposed() : roughSize(text, resolved);
    QRectF area(box.center() - QPointF(size.width(), size.height()) / 2, size);
    switch (resolved.labelPlace) {
    case LabelPlace::Inside: area = labelArea(shape); break;
    case LabelPlace::Above: area.moveBottom(box.top()); break;
    case LabelPlace::Below: area.moveTop(box.bottom()); break;
    case LabelPlace::Left: area.moveRight(box.left()); break;
    case LabelPlace::Right: area.moveLeft(box.right()); break;
    }
    // Our text follows a diamond's or an ellipse's outline, and Visio's needs a block as wide as that gets.
    const bool followsOutline = resolved.labelPlace == LabelPlace::Inside &&
                                typeOf(shape).form != Form::Box && !shape.art->drawing.textArea &&
                                area != box;
    if (followsOutline)
        area = box.marginsRemoved(QMarginsF(box.width(), box.height(), box.width(), box.height()) / 8);
    return area.translated(resolved.labelDx, resolved.labelDy);
}

void ShapeExport::writeCells(const Frame& parent) {
    const QPointF pin = parent.fromPage.map(shape_.box.center());
    xml_.cells(
        {{"PinX", pin.x()}, {"PinY", pin.y()}, {"Width", inches().width()}, {"Height", inches().height()}});
    xml_.cell("LocPinX", inches().width() / 2, "Width*0.5");
    xml_.cell("LocPinY", inches().height() / 2, "Height*0.5");
    xml_.cells({{"Angle", qDegreesToRadians(parent.rotation - shape_.pose.rotation)},
                {"FlipX", shape_.pose.flipH != upright_.pose.flipH},
                {"FlipY", shape_.pose.flipV != upright_.pose.flipV}});
    writeLineCells(xml_, resolved_);
    writeFillCells(xml_, resolved_);
    // A block that follows its text stays centred where it is.
    const QRectF block = textBlockArea(upright_);
    const bool centred =
        resolved_.align == Align::Center &&
        (resolved_.verticalAlign == VerticalAlign::Middle || !shape_.box.contains(block.center()));
    writeTextCells(xml_, resolved_, inInches(block), inches(),
                   resolved_.labelPlace != LabelPlace::Inside || (resolved_.wrap == Wrap::None && centred));
}

void ShapeExport::writeSections(const QList<QPointF>& connectionPoints) {
    writeTextSections(xml_, text_, resolved_);
    writeConnectionPoints(xml_, frame().fromPage.map(QPolygonF(connectionPoints)), inches());
    for (int index = 0; const Figure& figure : std::as_const(figures_))
        writeGeometry(figure, index++);
}

void ShapeExport::writeLabel() {
    writeText(xml_, text_);
}

/// In shares of the box, so that it follows a resize.
void ShapeExport::writeGeometry(const Figure& figure, int index) {
    const QRectF& box = shape_.box;
    const Path path = figure.path.mapped([&](QPointF at) {
        return QPointF((at.x() - box.left()) / box.width(), (box.bottom() - at.y()) / box.height());
    });
    const auto section = xml_.open("Section", {{"N", "Geometry"}, {"IX", index}});
    xml_.cells({{"NoFill", figure.fill == Paint(noColour)},
                {"NoLine", figure.stroke == Paint(noColour)},
                {"NoShow", 0}});
    int rows = 0;
    for (QPointF from; const Path::Step& step : path.steps) {
        if (std::exchange(from, step.to) == step.to && step.verb == Path::Verb::Close)
            continue;
        const bool curves = step.verb == Path::Verb::Curve;
        const auto row = xml_.open("Row", {{"T", curves                          ? "RelCubBezTo"
                                                 : step.verb == Path::Verb::Move ? "RelMoveTo"
                                                                                 : "RelLineTo"},
                                           {"IX", ++rows}});
        xml_.cells({{"X", step.to.x()}, {"Y", step.to.y()}});
        if (curves)
            xml_.cells({{"A", step.first.x()},
                        {"B", step.first.y()},
                        {"C", step.second.x()},
                        {"D", step.second.y()}});
    }
}

void ShapeExport::writePieceCells(int ownId, const QString& layer, const QRectF& frame) {
    const QString width = QStringLiteral("Sheet.%1!Width").arg(ownId);
    const QString height = QStringLiteral("Sheet.%1!Height").arg(ownId);
    const QSizeF whole = inches();
    writeShare(xml_, "PinX", frame.center().x() * whole.width(), width, whole.width());
    writeShare(xml_, "PinY", (1 - frame.center().y()) * whole.height(), height, whole.height());
    writeShare(xml_, "Width", frame.width() * whole.width(), width, whole.width());
    writeShare(xml_, "Height", frame.height() * whole.height(), height, whole.height());
    xml_.cell("LocPinX", frame.width() * whole.width() / 2, "Width*0.5");
    xml_.cell("LocPinY", frame.height() * whole.height() / 2, "Height*0.5");
    xml_.cell("LayerMember", layer);
}

void ShapeExport::writePieces(int ownId, const QString& layer, int& lastId) {
    for (const Figure& figure : std::as_const(pieces_)) {
        const auto sheet = openSheet(xml_, ++lastId, "Shape");
        ResolvedStyle resolved = styleOfPiece(figure, resolved_);
        const bool isBody = &figure == pieces_.constData() && shape_.art->drawing.figures.isEmpty() &&
                            !titleBandArea(shape_).isEmpty();
        if (isBody &&
            figure.fill == Paint(Ink::Fill)) { // A translucent wash hides nothing that lies beneath it.
            resolved.fillOpacity *= washOf(resolved.fill);
            resolved.gradient = noColour;
        }
        writePieceCells(ownId, layer);
        writeLineCells(xml_, resolved);
        writeFillCells(xml_, resolved);
        writeUserSection(xml_, {{own::piece, 1}});
        writeGeometry(figure, 0);
    }
    const QList<QList<QRectF>> areas = cellAreas(upright_);
    for (qsizetype row = 0; row < areas.size(); ++row) {
        const qsizetype cells = std::max<qsizetype>(shape_.rows[row].cells.size(), 1);
        for (qsizetype column = 0; column < cells; ++column) {
            const auto sheet = openSheet(xml_, ++lastId, "Shape");
            const QRectF area = areas[row][column] | (column + 1 == cells ? areas[row].last() : QRectF());
            const QRectF& box = shape_.box;
            writePieceCells(ownId, layer,
                            QTransform::fromScale(1 / box.width(), 1 / box.height())
                                .mapRect(area.translated(-box.topLeft())));
            writeTableCell(shape_.rows[row], column, area.size() / pixelsPerInch);
        }
    }
}

void ShapeExport::writeTableCell(const TableRow& row, qsizetype column, QSizeF size) {
    ResolvedStyle style = cellStyle(shape_);
    style.paddingLeft = 10;
    style.paddingRight = style.paddingTop = style.paddingBottom = 0;
    const StyledText text = StyledText::fromPlain(row.cells.value(column));
    writeTextCells(xml_, style, {{}, size}, size, false);
    writeUserSection(xml_, {{own::piece, 1}, {own::row, row.id}, {own::ruled, row.ruled ? "1" : ""}});
    writeTextSections(xml_, text, style);
    writeText(xml_, text);
}

QRectF pictureArea(const Shape& shape) {
    const Artwork& art = *shape.art;
    QRectF area = art.imageArea.value_or(QRectF(0, 0, 1, 1));
    QBuffer file;
    file.setData(art.image.bytes());
    const QSizeF pixels = QImageReader(&file, art.image.mediaType().mid(6)).size();
    if (!art.stretched && !pixels.isEmpty()) {
        const QSizeF shown = art.crop ? art.crop->size() : QSizeF(1, 1);
        const QPointF centre = area.center();
        area.setSize(QSizeF(pixels.width() * shown.width() / shape.box.width(),
                            pixels.height() * shown.height() / shape.box.height())
                         .scaled(area.size(), Qt::KeepAspectRatio));
        area.moveCenter(centre);
    }
    return area;
}

/// Visio crops a picture to its sheet, which covers `frame` in shares of the shape's box.
void ShapeExport::writePictureCells(const QRectF& frame) {
    const QRectF shown = pictureArea(shape_).translated(-frame.topLeft());
    const QRectF crop = shape_.art->crop.value_or(QRectF(0, 0, 1, 1));
    const QSizeF whole(shown.width() / crop.width(), shown.height() / crop.height());
    const QPointF corner(shown.left() - crop.left() * whole.width(),
                         frame.height() - shown.bottom() - (1 - crop.bottom()) * whole.height());
    const double width = inches().width();
    const double height = inches().height();
    writeShare(xml_, "ImgOffsetX", corner.x() * width, "Width", frame.width() * width);
    writeShare(xml_, "ImgOffsetY", corner.y() * height, "Height", frame.height() * height);
    writeShare(xml_, "ImgWidth", whole.width() * width, "Width", frame.width() * width);
    writeShare(xml_, "ImgHeight", whole.height() * height, "Height", frame.height() * height);
}

void ShapeExport::writePictureData(const QString& relationship) {
    const QString format = QString::fromLatin1(shape_.art->image.mediaType()).section(u'/', 1).toUpper();
    const auto data = xml_.open("ForeignData", {{"ForeignType", "Bitmap"},
                                                {"CompressionType", format == u"BMP" ? QString() : format}});
    xml_.empty("Rel", {{"r:id", relationship}});
}

} // namespace elbowroom::visio
