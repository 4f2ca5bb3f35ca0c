#include "io/formats/compression.h"
#include "io/formats/drawio/cells.h"
#include "io/formats/json_text.h"
#include "io/formats/xml_element.h"

namespace elbowroom::drawio {
namespace {

void patchText(XmlElement& element, QStringView attribute, const QString& old, const QString& wanted) {
    if (old != wanted)
        element.set(attribute, wanted);
}

void patchNumber(XmlElement& element, QStringView attribute, double old, double wanted) {
    if (old != wanted)
        element.set(attribute, wanted == 0 ? QString() : QString(numberText(wanted)));
}

void patchFlag(XmlElement& element, QStringView attribute, bool old, bool wanted) {
    patchNumber(element, attribute, old ? 1 : 0, wanted ? 1 : 0);
}

void patchBox(XmlElement& element, const QRectF& old, const QRectF& wanted) {
    patchNumber(element, u"x", old.x(), wanted.x());
    patchNumber(element, u"y", old.y(), wanted.y());
    patchNumber(element, u"width", old.width(), wanted.width());
    patchNumber(element, u"height", old.height(), wanted.height());
}

void patchAttributes(XmlElement& element, const QMap<QString, QString>& old,
                     const QMap<QString, QString>& wanted) {
    for (const auto& [name, value] : old.asKeyValueRange()) {
        if (!wanted.contains(name))
            element.set(name, {});
    }
    for (const auto& [name, value] : wanted.asKeyValueRange())
        patchText(element, name, old.value(name), value);
}

QRectF asBox(QPointF point) {
    return {point, point};
}

QRectF asBox(const QRectF& box) {
    return box;
}

/// Of a child that holds a point or a box.
template <class Place>
void patchPlace(XmlElement& geometry, const QString& name, const QString& role,
                const std::optional<Place>& old, const std::optional<Place>& wanted) {
    if (!wanted)
        geometry.remove(geometry.find(name, role));
    else if (old != wanted)
        patchBox(geometry.child(name, role), asBox(old.value_or(Place())), asBox(*wanted));
}

void patchGeometry(XmlElement& element, const Geometry& old, const Geometry& wanted) {
    patchBox(element, old.box, wanted.box);
    patchFlag(element, u"relative", old.relative, wanted.relative);
    patchPlace(element, "mxPoint", "sourcePoint", old.sourcePoint, wanted.sourcePoint);
    patchPlace(element, "mxPoint", "targetPoint", old.targetPoint, wanted.targetPoint);
    patchPlace(element, "mxRectangle", "alternateBounds", old.alternate, wanted.alternate);
    if (old.offset != wanted.offset)
        patchPlace<QPointF>(element, "mxPoint", "offset", old.offset, wanted.offset);
    if (old.waypoints == wanted.waypoints)
        return;
    XmlElement& points = element.child("Array", "points");
    points.removeChildren();
    for (const QPointF point : wanted.waypoints)
        patchBox(points.append("mxPoint"), {}, asBox(point));
    if (wanted.waypoints.isEmpty())
        element.remove(&points);
}

void patchInnerCell(XmlElement& element, const Cell& old, const Cell& cell) {
    patchText(element, u"style", old.style, cell.style);
    patchFlag(element, u"vertex", old.type == Cell::Type::Vertex, cell.type == Cell::Type::Vertex);
    patchFlag(element, u"edge", old.type == Cell::Type::Edge, cell.type == Cell::Type::Edge);
    patchText(element, u"parent", old.parent, cell.parent);
    patchText(element, u"source", old.source, cell.source);
    patchText(element, u"target", old.target, cell.target);
    patchFlag(element, u"collapsed", old.collapsed, cell.collapsed);
    if (old.visible != cell.visible)
        element.set(u"visible", cell.visible ? QString() : "0");
    if (old.geometry != cell.geometry)
        patchGeometry(element.child("mxGeometry", element.find(u"mxGeometry") ? QString() : "geometry"),
                      old.geometry, cell.geometry);
}

XmlElement& modelIn(XmlElement& sheet) {
    return sheet.name() == u"diagram" ? sheet.child("mxGraphModel") : sheet;
}

/// A <diagram>, unless it was a bare model and still has nothing for a <diagram> to say.
XmlElement sheetElement(const Sheet& sheet) {
    const Sheet old = parseSheet(sheet.xml).value_or(Sheet());
    XmlElement element = XmlElement::parse(sheet.xml);
    if (!sheet.diagram.isEmpty() && element.name() != u"diagram")
        element.wrapIn("diagram");
    patchAttributes(element, old.diagram, sheet.diagram);
    if (old.model != sheet.model)
        patchAttributes(modelIn(element), old.model, sheet.model);
    QString cells;
    for (const Cell& cell : sheet.cells)
        cells += cellXml(cell);
    if (!cells.isEmpty())
        modelIn(element).child("root").appendMarkup(cells);
    return element;
}

} // namespace

QString cellXml(const Cell& cell) {
    if (cell.type == Cell::Type::Slot)
        return cell.xml;
    Cell old = parseCell(cell.xml).value_or(Cell{.xml = "<mxCell />"});
    if (old == cell)
        return cell.xml;
    XmlElement element = XmlElement::parse(old.xml);
    if (!cell.data.isEmpty() && element.name() == u"mxCell") {
        element.set(u"id", old.id = QString());
        element.set(u"value", old.label = QString());
        element.wrapIn("UserObject");
    }
    const bool wrapped = element.name() != u"mxCell";
    patchText(element, u"id", old.id, cell.id);
    patchText(element, wrapped ? u"label" : u"value", old.label, cell.label.isNull() ? "" : cell.label);
    patchAttributes(element, old.data, cell.data);
    patchInnerCell(wrapped ? element.child("mxCell") : element, old, cell);
    return element.text();
}

Cell slotFor(const QString& id) {
    return {.type = Cell::Type::Slot, .id = id, .xml = "<slot id=" + quotedAttribute(id) + "/>"};
}

QString sheetXml(const Sheet& sheet) {
    XmlElement element = sheetElement(sheet);
    if (sheet.packed)
        element.set(u"packed", "1");
    return element.text();
}

QString sheetInFile(const Sheet& sheet) {
    XmlElement element = sheetElement(sheet);
    if (sheet.packed) {
        element.set(u"packed", {});
        element.setContent(packed(modelIn(element).text()));
    }
    return element.text();
}

QString packed(const QString& text) {
    return deflated(text.toUtf8().toPercentEncoding("!'()*")).toBase64();
}

} // namespace elbowroom::drawio
