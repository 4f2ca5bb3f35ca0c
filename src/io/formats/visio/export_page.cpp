
#include "io/formats/interchange.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"
#include "model/drawing_order.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"

#include <QPolygonF>
#include <QSet>

#include <algorithm>

namespace elbowroom::visio {
namespace {

/// American papers measure whole quarters of an inch.
bool isMetric(QSizeF millimetres) {
    const auto isInInches = [](double length) { return std::abs(std::remainder(length, 25.4 / 4)) < 0.06; };
    return !isInInches(millimetres.width()) || !isInInches(millimetres.height());
}

/// Null if the sheet's number says it.
QString ownId(const QString& id, int sheet) {
    return id == QString::number(sheet) ? QString() : id;
}

enum Relation { HoldsMembers = 1, ListsMembers = 2, LiesInContainer = 4, LiesInList = 5 };

/// A term of the cell Relationships.
QString dependence(Relation relation, const QList<int>& sheets) {
    QString formula = QStringLiteral("DEPENDSON(%1").arg(relation);
    for (const int sheet : sheets)
        formula += QStringLiteral(",Sheet.%1!SheetRef()").arg(sheet);
    return formula + u')';
}

QString layerIdOf(const Page& page, const Extras& extras) {
    const Layer* layer = layerOf(page, extras);
    return layer ? layer->id : QString();
}

} // namespace

bool isBitmap(const Image& image) {
    return !image.isNull() && image.mediaType().startsWith("image/") && !image.isSvg();
}

PageExport::PageExport(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks)
    : page_(drawn.page), routes_(drawn.connectors), pageLinks_(pageLinks) {
    numberSheets();
    findPlace();
    for (int number = 0; const Layer& layer : page_.layers)
        layerNumbers_.insert(layer.id, number++);
    shapes_ = byId(page_.shapes);
    for (const Shape& shape : page_.shapes) {
        if (const Shape* carrier = carrierOf(shape))
            carried_[carrier->id].append(&shape);
        // A Visio container lies beneath its members, whereas a group has their sheets inside its own.
        if (shape.parent && isContainer(*shapes_.value(*shape.parent)))
            held_[*shape.parent].append(&shape);
        if (!shape.group && typeOf(shape).purpose != Purpose::Container && shape.kind != Kind::Text)
            for (const Side side : {Side::Left, Side::Right, Side::Top, Side::Bottom})
                connectionPoints_[shapeIds_.value(shape.id)].append(portPosition(shape, side, 0.5));
    }
    findLists();
    for (qsizetype rank = 0; rank < page_.connectors.size(); ++rank)
        hostIds_.insert(page_.connectors[rank].id, connectorIds_[rank]);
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

void PageExport::findLists() {
    for (const LaneSet& pool : laneSetsOf(page_)) {
        for (const bool ofLanes : {true, false}) {
            LaneList list{.downward = ofLanes == (pool.runs == Qt::Horizontal)};
            for (const qsizetype index : ofLanes ? pool.lanes : pool.phases)
                list.members.append(&page_.shapes[index]);
            if (list.members.isEmpty() || carrierOf(*list.members.first()))
                continue;
            list.id = ++lastId_;
            for (const Shape* member : std::as_const(list.members))
                listOf_.insert(member->id, lists_.size());
            lists_.append(list);
        }
    }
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
    return parent && isContainer(*parent) ? carrierOf(*parent) : parent;
}

/// Visio hides only by layers, so one more holds what is hidden although its own layer is shown.
bool PageExport::needsHiddenLayer(const Extras& extras, bool shown) const {
    const Layer* layer = layerOf(page_, extras);
    return extras.hidden || (!shown && (!layer || layer->visible));
}

QString PageExport::layerOfSheet(const Extras& extras, bool shown) const {
    if (needsHiddenLayer(extras, shown))
        return QString::number(page_.layers.size());
    return page_.layers.isEmpty() ? QString() : QString::number(layerNumbers_.value(extras.layer));
}

/// An end that is kept to a side or a row, or lies on a connector, gets a connection point where it is drawn.
GluedEnd PageExport::glued(const End& end, QPointF tip) {
    const int sheet = end.shape       ? shapeIds_.value(*end.shape)
                      : end.connector ? hostIds_.value(*end.connector)
                                      : 0;
    if (sheet == 0 || (end.shape && !end.side && !end.row))
        return {sheet};
    QList<QPointF>& points = connectionPoints_[sheet];
    const auto index =
        std::ranges::find_if(points, [&](QPointF point) { return (point - tip).manhattanLength() < 0.5; }) -
        points.begin();
    if (index == points.size())
        points.append(tip);
    return {sheet, static_cast<int>(index)};
}

void PageExport::writePageSheet(XmlOutput& xml, const routing::Settings& settings) const {
    const auto sheet = xml.open("PageSheet", {{"LineStyle", 0}, {"FillStyle", 0}, {"TextStyle", 0}});
    xml.cells({{"PageWidth", area_.width() / pixelsPerInch},
               {"PageHeight", area_.height() / pixelsPerInch},

               {"DrawingSizeType", page_.paper ? 3 : 1},
               {"DrawingScaleType", 0}});
    // The unit of the scale is that of Visio's rulers and grid.
    const bool metric = page_.paper && isMetric(page_.paper->size);
    for (const char* scale : {"PageScale", "DrawingScale"})
        xml.empty("Cell",
                  {{"N", scale}, {"V", metric ? "0.03937007874015748" : "1"}, {"U", metric ? "MM" : "IN_F"}});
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
    writeUserSection(xml, {{own::originX, area_.left()},
                           {own::originY, area_.top()},
                           {own::id, page_.id},
                           {own::flow, wordFor(page_.flow)},
                           {own::trunks, page_.trunks},
                           {own::search, wordFor(page_.search)},
                           {own::routingSettings, routingText(settings)}});
    writeLayers(xml);
}

void PageExport::writeLayers(XmlOutput& xml) const {
    QList<Layer> layers = page_.layers;
    const auto hidesShape = [&](const Shape& shape) {
        return needsHiddenLayer(*shape.extras, visibility_.shows(shape));
    };
    const auto hidesConnector = [&](const Connector& connector) {
        return needsHiddenLayer(*connector.extras, visibility_.shown(connector).has_value());
    };
    if (std::ranges::any_of(page_.shapes, hidesShape) ||
        std::ranges::any_of(page_.connectors, hidesConnector))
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
                   {"NameUniv",
                    index > page_.layers.size() ? QString(own::hiddenLayer) : own::layerPrefix + layer.id}});
    }
}

QByteArray PageExport::contents() {

    if (const QList<ZIndex> order = drawingOrder(page_); !order.isEmpty()) {
        const auto list = xml_.open("Shapes");
        for (const LaneList& lanes : std::as_const(lists_))
            writeList(lanes);
        for (const ZIndex item : order) {
            if (item.isConnector)
                writeConnector(item.position);
            else if (!carrierOf(page_.shapes[item.position]))
                writeShape(page_.shapes[item.position], frame_);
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
    // A cropped picture needs a sheet that is no larger than what shows of it.
    const bool picturePiece =
        pictured && (shape.kind != Kind::Image ||
                     (shape.art->crop && quantized(pictureArea(shape)) != QRectF(0, 0, 1, 1)));
    const bool isGroup = carries || parts.hasPieces() || picturePiece;
    const auto sheet = openSheet(xml_, shapeIds_.value(shape.id),
                                 isGroup    ? "Group"
                                 : pictured ? "Foreign"
                                            : "Shape",
                                 visioNameOf(shape.kind));
    parts.writeCells(parent);
    writeExtrasCells(*shape.extras, visibility_.shows(shape));
    writeMembership(shape);
    if (!isContainer(shape))
        xml_.cell("ObjType", shape.group || shape.kind == Kind::Text ? 0 : 1);
    if (isGroup) // Its text must lie over its pieces, and its own figures under its members.
        xml_.cells(
            {{"DisplayMode", parts.hasPieces() || shape.group ? 2 : 1}, {"SelectMode", carries ? 1 : 0}});
    else if (pictured)
        parts.writePictureCells();
    writeShapeUserSection(shape);
    writeLinkAndData(xml_, pageLinks_.value(shape.extras->link, shape.extras->link), shape.extras->data);
    parts.writeSections(connectionPoints_.value(shapeIds_.value(shape.id)));
    parts.writeLabel();
    if (isGroup)
        writeInside(shape, parts, pictured);
    else if (pictured)
        parts.writePictureData(u'r' + shape.art->image.key());
}

void PageExport::writeShapeUserSection(const Shape& shape) {
    const bool hidden = needsHiddenLayer(*shape.extras, visibility_.shows(shape));
    const bool hasRole = isLane(shape) || isPhase(shape);
    writeUserSection(xml_,
                     {{own::kind, shape.group ? QString() : wordFor<Kind>(shape.kind)},
                      {own::id, ownId(shape.id, shapeIds_.value(shape.id))},
                      {own::settings, impliedSettingsText(*shape.style)},
                      {own::flow, wordFor(shape.flow)},
                      {own::link, pageLinks_.contains(shape.extras->link) ? shape.extras->link : QString()},
                      {own::fitted, !shape.art->image.isNull() && !shape.art->stretched ? "1" : ""},
                      {own::hidden, hidden && !shape.extras->hidden ? "0" : ""},
                      {own::layer, hidden ? layerIdOf(page_, *shape.extras) : QString()},
                      {"msvStructureType", isContainer(shape) ? "Container" : ""},
                      {"msvShapeCategories", isLane(shape) ? "Swimlane;Lane;DoNotContain"
                                             : hasRole     ? "Phase;DoNotContain"
                                                           : ""},
                      {"msvSDContainerExcludedCategories", hasRole ? "CFF List;Swimlane;Phase" : ""},
                      {"visHeadingText", hasRole ? shape.label : QString()}});
}

/// The list is unseen, and covers its members.
void PageExport::writeList(const LaneList& list) {
    QRectF box;
    for (const Shape* member : list.members)
        box |= frame_.fromPage.mapRect(member->box);
    const bool ofLanes = isLane(*list.members.first());
    const auto sheet = openSheet(xml_, list.id, "Shape", ofLanes ? "Swimlane List" : "Phase List");
    xml_.cells({{"PinX", box.center().x()},
                {"PinY", box.center().y()},
                {"Width", box.width()},
                {"Height", box.height()}});
    xml_.cell("LocPinX", box.width() / 2, "Width*0.5");
    xml_.cell("LocPinY", box.height() / 2, "Height*0.5");
    xml_.cell("Relationships", 0, "SUM(" + dependence(ListsMembers, sheetsOf(list.members)) + u')');
    writeUserSection(xml_, {{own::list, 1},
                            {"msvStructureType", "List"},
                            {"msvShapeCategories", "CFF List;DoNotContain"},
                            {"msvSDListRequiredCategories", ofLanes ? "Swimlane" : "Phase"},
                            {"msvSDListDirection", list.downward ? 2 : 0},
                            {"msvSDListAlignment", 0},
                            {"msvSDListSpacing", 0},
                            {"msvSDContainerMargin", 0}});
}

void PageExport::writeInside(const Shape& shape, ShapeExport& parts, bool picturePiece) {
    const auto list = xml_.open("Shapes");
    const QString layer = layerOfSheet(*shape.extras, visibility_.shows(shape));
    parts.writePieces(shapeIds_.value(shape.id), layer, lastId_);
    if (picturePiece) {
        const auto sheet = openSheet(xml_, ++lastId_, "Foreign");
        parts.writePieceCells(shapeIds_.value(shape.id), layer, pictureArea(shape));
        parts.writePictureCells(pictureArea(shape));
        xml_.cells({{"LinePattern", 0}, {"FillPattern", 0}});
        parts.writePictureData(u'r' + shape.art->image.key());
    }
    for (const Shape* member : carried_.value(shape.id))
        writeShape(*member, parts.frame());
}

QList<int> PageExport::sheetsOf(const QList<const Shape*>& shapes) const {
    QList<int> sheets;
    for (const Shape* shape : shapes)
        sheets.append(shapeIds_.value(shape->id));
    return sheets;
}

void PageExport::writeMembership(const Shape& shape) {
    QStringList terms;
    if (held_.contains(shape.id))
        terms.append(dependence(HoldsMembers, sheetsOf(held_.value(shape.id))));
    if (shape.parent && held_.contains(*shape.parent))
        terms.append(dependence(LiesInContainer, {shapeIds_.value(*shape.parent)}));
    if (listOf_.contains(shape.id))
        terms.append(dependence(LiesInList, {lists_[listOf_.value(shape.id)].id}));
    if (!terms.isEmpty())
        xml_.cell("Relationships", 0, "SUM(" + terms.join(u',') + u')');
}

void PageExport::writeConnector(qsizetype rank) {
    const Connector& connector = page_.connectors[rank];
    const DrawnConnector drawn = routes_.value(connector.id);
    const Extras& extras = *connector.extras;
    const bool shown = visibility_.shown(connector).has_value();
    const bool hidden = needsHiddenLayer(extras, shown);
    ConnectorExport parts(xml_, connector, drawn, frame_);
    const int id = connectorIds_[rank];
    const auto sheet = openSheet(xml_, id, parts.hasPieces() ? "Group" : "Shape", "Dynamic connector");
    parts.writeCells(glue_[rank].first, glue_[rank].second);
    writeExtrasCells(extras, shown);
    writeUserSection(xml_, {{own::id, ownId(connector.id, id)},
                            {own::link, pageLinks_.contains(extras.link) ? extras.link : QString()},
                            {own::route, wordFor<RouteStyle>(connector.route)},
                            {own::trunks, connector.style->trunk == false ? "0" : ""},
                            {own::hidden, hidden && !extras.hidden ? "0" : ""},
                            {own::layer, hidden ? layerIdOf(page_, extras) : QString()}});
    writeLinkAndData(xml_, pageLinks_.value(extras.link, extras.link), extras.data);
    parts.writeRest(connectionPoints_.value(id), layerOfSheet(extras, shown), lastId_);
}

void PageExport::writeExtrasCells(const Extras& extras, bool shown) {
    xml_.cell("LayerMember", layerOfSheet(extras, shown));
    if (!extras.tooltip.isEmpty())
        xml_.cell("Comment", extras.tooltip);
}

} // namespace elbowroom::visio
