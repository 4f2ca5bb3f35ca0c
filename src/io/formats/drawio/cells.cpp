#include "io/formats/drawio/cells.h"

#include "io/formats/compression.h"
#include "io/formats/json_text.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_element.h"
#include "io/formats/xml_input.h"
#include "io/formats/xml_output.h"

#include <QSet>

#include <cmath>
#include <utility>

namespace elbowroom::drawio {
namespace {

QPointF pointIn(const QXmlStreamAttributes& attributes) {
    return {attributes.value("x").toDouble(), attributes.value("y").toDouble()};
}

QRectF boxIn(const QXmlStreamAttributes& attributes) {
    return {pointIn(attributes),
            QSizeF(attributes.value("width").toDouble(), attributes.value("height").toDouble())};
}

QMap<QString, QString> attributesAt(const XmlInput& xml) {
    QMap<QString, QString> values;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        values.insert(attribute.qualifiedName().toString(), attribute.value().toString());
    return values;
}

bool isSet(const QXmlStreamAttributes& attributes, const char* name) {
    return attributes.value(name) == u"1" || attributes.value(name) == u"true";
}

Geometry readGeometry(XmlInput& xml, ReadContext& context) {
    const QXmlStreamAttributes attributes = xml.attributes();
    Geometry geometry{.box = boxIn(attributes), .relative = isSet(attributes, "relative")};
    xml.forEachChild([&] {
        const QXmlStreamAttributes child = xml.attributes();
        const QStringView role = child.value("as");
        if (role == u"sourcePoint") {
            geometry.sourcePoint = pointIn(child);
        } else if (role == u"targetPoint") {
            geometry.targetPoint = pointIn(child);
        } else if (role == u"offset") {
            geometry.offset = pointIn(child);
        } else if (role == u"alternateBounds") {
            geometry.alternate = boxIn(child);
        } else if (role == u"points") {
            xml.forEachChild([&] {
                context.countDetails();
                geometry.waypoints.append(pointIn(xml.attributes()));
            });
        }
    });
    return geometry;
}

Cell readBareCell(XmlInput& xml, ReadContext& context) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto text = [&](const char* name) {
        return attributes.value(name).isEmpty() ? QString() : attributes.value(name).toString();
    };
    Cell cell{.id = text("id"),
              .parent = text("parent"),
              .source = text("source"),
              .target = text("target"),
              .label = text("value"),
              .style = text("style"),
              .visible = !attributes.hasAttribute("visible") || isSet(attributes, "visible"),
              .collapsed = isSet(attributes, "collapsed")};
    if (isSet(attributes, "edge"))
        cell.type = Cell::Type::Edge;
    else if (isSet(attributes, "vertex"))
        cell.type = Cell::Type::Vertex;
    xml.forEachChild([&] {
        if (xml.name() == u"mxGeometry")
            cell.geometry = readGeometry(xml, context);
    });
    return cell;
}

/// Any other element carries the id, the label and the user's data for the cell inside it.
Cell readWrappedCell(XmlInput& xml, ReadContext& context) {
    QMap<QString, QString> data = attributesAt(xml);
    context.countDetails(data.size());
    Cell cell{.type = xml.name() == u"slot" ? Cell::Type::Slot : Cell::Type::Layer};
    xml.forEachChild([&] {
        if (xml.name() == u"mxCell")
            cell = readBareCell(xml, context);
    });
    cell.id = data.contains("id") ? data.take("id") : cell.id;
    cell.label = data.contains("label") ? data.take("label") : cell.label;
    cell.data = data;
    return cell;
}

Cell readCell(XmlInput& xml, qsizetype start, ReadContext& context) {
    Cell cell = xml.name() == u"mxCell" ? readBareCell(xml, context) : readWrappedCell(xml, context);
    cell.xml = xml.sourceSince(start);
    // An edge's label is no item, and neither are the root and the layers.
    const bool isItem =
        cell.type == Cell::Type::Edge || (cell.type == Cell::Type::Vertex && !cell.geometry.relative);
    constexpr int detailsPerCell = 4;
    isItem ? context.countItems() : context.countDetails(detailsPerCell);
    return cell;
}

class SheetReader {
public:
    explicit SheetReader(ReadContext& context) : context_(context) {}

    Sheet read(XmlInput& xml, qsizetype start) {
        if (xml.name() == u"diagram")
            readDiagram(xml, start);
        else if (xml.name() == u"mxGraphModel")
            readModel(xml, start, {0, 1});
        else
            throw FileError(FileText::tr("the content is not a draw.io diagram"));
        return std::move(sheet_);
    }

private:
    /// Progress runs through `shares`.
    void readModel(XmlInput& xml, qsizetype start, std::pair<double, double> shares) {
        sheet_.model = attributesAt(xml);
        xml.forEachChild([&] {
            if (xml.name() != u"root")
                return;
            sheet_.xml += xml.sourceSince(std::exchange(start, xml.tagEnd()));
            xml.forEachChild([&] {
                context_.advance(std::lerp(shares.first, shares.second, xml.share()));
                Cell& cell = sheet_.cells.emplace_back(readCell(xml, start, context_));
                cell.style = *styles_.insert(cell.style);
                start = xml.tagEnd();
            });
        });
        sheet_.xml += xml.sourceSince(start);
    }

    void readDiagram(XmlInput& xml, qsizetype start) {
        sheet_.diagram = attributesAt(xml);
        sheet_.packed = sheet_.diagram.remove("packed") > 0;
        const qint64 line = xml.line();
        const double startShare = xml.share();
        const QString startTag = xml.sourceSince(start);
        const QString text = xml.forEachChild([&] {
            if (xml.name() == u"mxGraphModel" && sheet_.xml.isEmpty()) {
                readModel(xml, start, {0, 1});
                start = xml.tagEnd();
            }
        });
        if (!sheet_.xml.isEmpty() || text.isEmpty()) {
            sheet_.xml += xml.sourceSince(start);
            return;
        }
        try {
            XmlInput inner(unpacked(text, context_));
            if (inner.name() != u"mxGraphModel")
                throw FileError(FileText::tr("the content is not a draw.io diagram"));
            sheet_.packed = true;
            sheet_.xml = startTag;
            readModel(inner, inner.tagStart(), {startShare, xml.share()});
            sheet_.xml += "</diagram>";
        } catch (const FileError& error) {
            throw FileError(
                FileText::tr("page %1: %2").arg(quoted(sheet_.diagram.value("name")), error.cause()), line);
        }
    }

    ReadContext& context_;
    Sheet sheet_;
    QSet<QString> styles_; ///< Most cells have one of a few, and share its text.
};

/// Reads the first element of `text` with read(xml, start, reading).
template <class Value, class Read>
std::optional<Value> parseFirst(const QString& text, Read read) try {
    const QString whole = "<all>" + text + "</all>";
    XmlInput xml(whole.toUtf8());
    const qsizetype start = xml.tagEnd();
    ReadContext context;
    std::optional<Value> value;
    xml.forEachChild([&] {
        if (!value)
            value = read(xml, start, context);
    });
    return value;
} catch (const FileError&) {
    return std::nullopt;
}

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
    for (const auto& [name, value] : wanted.asKeyValueRange()) {
        if (!old.contains(name) || old.value(name) != value)
            element.set(name, value.isNull() ? "" : value);
    }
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

Sheet readGraphModel(XmlInput& xml, qsizetype start, ReadContext& context) {
    return SheetReader(context).read(xml, start);
}

std::optional<Cell> parseCell(const QString& xml) {
    return xml.isEmpty() ? std::nullopt : parseFirst<Cell>(xml, readCell);
}

std::optional<Sheet> parseSheet(const QString& xml) {
    return parseFirst<Sheet>(xml, readGraphModel);
}

QByteArray unpacked(const QString& text, ReadContext& context) {
    std::optional<QByteArray> bytes = text.trimmed().toUtf8();
    if (!bytes->startsWith('<') && !bytes->startsWith('%'))
        bytes = inflated(QByteArray::fromBase64(*bytes), context);
    if (!bytes)
        throw FileError(FileText::tr("the compressed content is damaged or cut short"));
    return bytes->startsWith('<') ? *bytes : QByteArray::fromPercentEncoding(*bytes);
}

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
