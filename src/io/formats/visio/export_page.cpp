
#include "io/formats/file_error.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"
#include "model/drawing_order.h"
#include "model/outline.h"
#include "model/shape_type.h"

#include <QPolygonF>
#include <QSet>

#include <algorithm>

namespace elbowroom::visio {
namespace {

/// A Visio container lies beneath its members, whereas a group has their sheets inside its own.
bool isVisioContainer(const Shape& shape) {
    return shape.kind == Kind::Container && !shape.group;
}

} // namespace

bool isBitmap(const Image& image) {
    return !image.isNull() && image.mediaType().startsWith("image/") && !image.isSvg();
}

PageExport::PageExport(const DrawnPage& drawn) : page_(drawn.page), routes_(drawn.connectors) {
    numberSheets();
    findPlace();
    for (int number = 0; const Layer& layer : page_.layers)
        layerNumbers_.insert(layer.id, number++);
    for (const Shape& shape : page_.shapes)
        shapes_.insert(shape.id, &shape);
    for (const Shape& shape : page_.shapes) {
        if (const Shape* carrier = carrierOf(shape))
            carried_[carrier->id].append(&shape);
        if (shape.parent && isVisioContainer(*shapes_.value(*shape.parent)))
            held_[*shape.parent].append(&shape);
        if (!shape.group && typeOf(shape).purpose != Purpose::Container && shape.kind != Kind::Text)
            for (const Side side : {Side::Left, Side::Right, Side::Top, Side::Bottom})
                connectionPoints_[shape.id].append(portPosition(shape, side, 0.5));
    }
    for (const Connector& connector : page_.connectors) {
        const QList<QPointF> points = routes_.value(connector.id).points;
        const GluedEnd begin = glued(connector.from, points.value(0));
        glue_.append({begin, glued(connector.to, points.value(points.size() - 1))});
    }
}

/// An id that is a number already stays, so that a file from Visio keeps its own.
void PageExport::numberSheets() {
    constexpr int highestKept = 100'000'000;
    QSet<int> taken;
    const auto keep = [&](const QString& id) {
        const int number = id.toInt();
        if (number <= 0 || number > highestKept || QString::number(number) != id || taken.contains(number))
            return 0;
        taken.insert(number);
        lastId_ = std::max(lastId_, number);
        return number;
    };
    for (const Shape& shape : page_.shapes)
        shapeIds_.insert(shape.id, keep(shape.id));
    for (const Connector& connector : page_.connectors)
        connectorIds_.append(keep(connector.id));
    for (const Shape& shape : page_.shapes)
        if (int& id = shapeIds_[shape.id]; id == 0)
            id = ++lastId_;
    for (int& id : connectorIds_)
        id = id == 0 ? ++lastId_ : id;
}

/// Visio's page is our paper, moved or enlarged as far as it takes to hold the drawing.
void PageExport::findPlace() {
    constexpr double border = 48;
    QRectF drawing;
    for (const Shape& shape : page_.shapes)
        drawing |= boundsOf(shape);
    for (const DrawnConnector& route : routes_)
        drawing |= QPolygonF(route.points).boundingRect();
    area_ = drawing.adjusted(-border, -border, border, border);
    if (page_.paper) {
        QRectF sheet({}, page_.paper->size * pixelsPerMillimetre);
        if (!drawing.isNull() && !sheet.contains(drawing))
            sheet.moveCenter(drawing.center());
        area_ = drawing.isNull() || sheet.contains(drawing) ? sheet : sheet | area_;
    }
    frame_.fromPage.scale(1 / pixelsPerInch, -1 / pixelsPerInch).translate(-area_.left(), -area_.bottom());
}

const Shape* PageExport::carrierOf(const Shape& shape) const {
    const Shape* parent = shape.parent ? shapes_.value(*shape.parent) : nullptr;
    return parent && isVisioContainer(*parent) ? carrierOf(*parent) : parent;
}

bool PageExport::isInCollapsed(const Shape& shape) const {
    const Shape* parent = shape.parent ? shapes_.value(*shape.parent) : nullptr;
    return parent && (parent->collapsed || parent->extras->hidden || isInCollapsed(*parent));
}

/// An end that is kept to a side gets a connection point where it is drawn.
GluedEnd PageExport::glued(const End& end, QPointF tip) {
    if (!end.shape)
        return {};
    if (!end.side)
        return {shapeIds_.value(*end.shape)};
    QList<QPointF>& points = connectionPoints_[*end.shape];
    const auto index =
        std::ranges::find_if(points, [&](QPointF point) { return (point - tip).manhattanLength() < 0.5; }) -
        points.begin();
    if (index == points.size())
        points.append(tip);
    return {shapeIds_.value(*end.shape), static_cast<int>(index)};
}

void PageExport::writePageSheet(XmlOutput& xml) const {
    const auto sheet = xml.open("PageSheet", {{"LineStyle", 0}, {"FillStyle", 0}, {"TextStyle", 0}});
    xml.cells({{"PageWidth", area_.width() / pixelsPerInch},
               {"PageHeight", area_.height() / pixelsPerInch},
               {"PageScale", 1},
               {"DrawingScale", 1},
               {"DrawingSizeType", page_.paper ? 3 : 1},
               {"DrawingScaleType", 0}});
    if (const auto& paper = page_.paper) {
        const QMarginsF margins = paper->margins * pixelsPerMillimetre / pixelsPerInch;
        xml.cells({{"PageLeftMargin", margins.left()},
                   {"PageRightMargin", margins.right()},
                   {"PageTopMargin", margins.top()},
                   {"PageBottomMargin", margins.bottom()},
                   {"ScaleX", paper->scale},
                   {"ScaleY", paper->scale},
                   {"OnPage", !paper->tiled},
                   {"PrintPageOrientation", paper->isLandscape() ? 2 : 1}});
        if (const int code = codeOfPaper(paper->size))
            xml.cell("PaperKind", code);
    }
    writeUserSection(xml, {{own::originX, area_.left()}, {own::originY, area_.top()}});
    writeLayers(xml);
}

/// Visio hides only by layers, so there is one more for what is hidden or folded away.
void PageExport::writeLayers(XmlOutput& xml) const {
    QList<Layer> layers = page_.layers;
    if (std::ranges::any_of(page_.shapes,
                            [](const Shape& shape) { return shape.collapsed || shape.extras->hidden; }) ||
        std::ranges::any_of(page_.connectors,
                            [](const Connector& connector) { return connector.extras->hidden; }))
        layers.append({.name = "Hidden", .visible = false});
    if (layers.isEmpty())
        return;
    const auto section = xml.open("Section", {{"N", "Layer"}});
    for (int index = 0; const Layer& layer : std::as_const(layers)) {
        const auto row = xml.open("Row", {{"IX", index++}});
        const QString name = layer.name.isEmpty() ? QStringLiteral("Layer %1").arg(index) : layer.name;
        xml.cells({{"Name", name},
                   {"Color", 255},
                   {"Visible", layer.visible},
                   {"Print", layer.visible},
                   {"Lock", layer.locked},
                   {"Snap", 1},
                   {"Glue", 1},
                   {"NameUniv", name}});
    }
}

QByteArray PageExport::contents() {

    if (const QList<ZIndex> order = drawingOrder(page_); !order.isEmpty()) {
        const auto list = xml_.open("Shapes");
        for (const ZIndex item : order) {
            if (item.isConnector)
                writeConnector(item.rank);
            else if (!carrierOf(page_.shapes[item.rank]))
                writeShape(page_.shapes[item.rank], frame_);
        }
    }
    if (std::ranges::any_of(glue_,
                            [](const auto& ends) { return ends.first.sheet + ends.second.sheet != 0; })) {
        const auto list = xml_.open("Connects");
        for (qsizetype rank = 0; rank < glue_.size(); ++rank)
            for (const bool atBegin : {true, false})
                if (const GluedEnd& end = atBegin ? glue_[rank].first : glue_[rank].second; end.sheet != 0)
                    writeConnect(xml_, connectorIds_[rank], atBegin, end);
    }
    return xml_.finish();
}

void PageExport::writeShape(const Shape& shape, const Frame& parent) {
    const bool carries = carried_.contains(shape.id);
    ShapeExport parts(xml_, shape, carries);
    const bool pictured = isBitmap(shape.art->image);
    const bool isGroup = carries || parts.hasPieces() || (pictured && shape.kind != Kind::Image);
    const auto sheet = openSheet(xml_, shapeIds_.value(shape.id),
                                 isGroup    ? "Group"
                                 : pictured ? "Foreign"
                                            : "Shape",
                                 visioNameOf(shape.kind));
    parts.writeCells(parent);
    writeExtrasCells(*shape.extras, isInCollapsed(shape));
    writeMembership(shape);
    if (!isVisioContainer(shape))
        xml_.cell("ObjType", shape.group || shape.kind == Kind::Text ? 0 : 1);
    if (isGroup) // Its text must lie over its pieces, and its own figures under its members.
        xml_.cells(
            {{"DisplayMode", parts.hasPieces() || shape.group ? 2 : 1}, {"SelectMode", carries ? 1 : 0}});
    else if (pictured)
        parts.writePictureCells();
    writeUserSection(
        xml_, {{own::kind, shape.group ? QString() : QString::fromUtf8(QByteArrayView(typeOf(shape).name))},
               {"msvStructureType", isVisioContainer(shape) ? "Container" : ""}});
    writeLink(shape.extras->link);
    parts.writeSections(connectionPoints_.value(shape.id));
    parts.writeLabel();
    if (isGroup)
        writeInside(shape, parts, pictured);
    else if (pictured)
        parts.writePictureData(u'r' + shape.art->image.key());
}

void PageExport::writeInside(const Shape& shape, ShapeExport& parts, bool picturePiece) {
    const auto list = xml_.open("Shapes");
    parts.writePieces(shapeIds_.value(shape.id), lastId_);
    if (picturePiece) {
        const auto sheet = openSheet(xml_, ++lastId_, "Foreign");
        parts.writePieceCells(shapeIds_.value(shape.id));
        parts.writePictureCells();
        xml_.cells({{"LinePattern", 0}, {"FillPattern", 0}});
        parts.writePictureData(u'r' + shape.art->image.key());
    }
    for (const Shape* member : carried_.value(shape.id))
        writeShape(*member, parts.frame());
}

/// A container lists its members under 1, and a member its container under 4.
void PageExport::writeMembership(const Shape& shape) {
    const auto dependence = [&](int role, const QList<const Shape*>& others) {
        QString formula = QStringLiteral("DEPENDSON(%1").arg(role);
        for (const Shape* other : others)
            formula += QStringLiteral(",Sheet.%1!SheetRef()").arg(shapeIds_.value(other->id));
        return formula += u')';
    };
    QStringList terms;
    if (held_.contains(shape.id))
        terms.append(dependence(1, held_.value(shape.id)));
    if (shape.parent && held_.contains(*shape.parent))
        terms.append(dependence(4, {shapes_.value(*shape.parent)}));
    if (!terms.isEmpty())
        xml_.cell("Relationships", 0, "SUM(" + terms.join(u',') + u')');
}

void PageExport::writeConnector(qsizetype rank) {
    const Connector& connector = page_.connectors[rank];
    DrawnConnector drawn = routes_.value(connector.id);
    const bool unrouted = drawn.points.size() < 2; // As it is hidden.
    const auto placeOf = [&](const End& end) {
        return end.shape ? shapes_.value(*end.shape)->box.center() : end.point;
    };
    if (unrouted)
        drawn = {{placeOf(connector.from), placeOf(connector.to)}, connector.labels};
    ConnectorExport parts(xml_, connector, drawn, frame_);
    const auto sheet =
        openSheet(xml_, connectorIds_[rank], parts.hasPieces() ? "Group" : "Shape", "Dynamic connector");
    parts.writeCells(glue_[rank].first, glue_[rank].second);
    const auto isFolded = [&](const End& end) {
        return end.shape &&
               (shapes_.value(*end.shape)->extras->hidden || isInCollapsed(*shapes_.value(*end.shape)));
    };
    writeExtrasCells(*connector.extras, unrouted && (isFolded(connector.from) || isFolded(connector.to)));
    writeLink(connector.extras->link);
    parts.writeRest(lastId_);
}

void PageExport::writeExtrasCells(const Extras& extras, bool hidden) {
    if (hidden || extras.hidden)
        xml_.cell("LayerMember", page_.layers.size());
    else if (!page_.layers.isEmpty())
        xml_.cell("LayerMember", layerNumbers_.value(extras.layer));
    if (!extras.tooltip.isEmpty())
        xml_.cell("Comment", extras.tooltip);
}

void PageExport::writeLink(const QString& link) {
    if (link.isEmpty())
        return;
    const auto section = xml_.open("Section", {{"N", "Hyperlink"}});
    const auto row = xml_.open("Row", {{"N", "Row_1"}});
    xml_.cells(
        {{"Address", link.section(u'#', 0, 0)}, {"SubAddress", link.section(u'#', 1)}, {"Default", 1}});
}

} // namespace elbowroom::visio
