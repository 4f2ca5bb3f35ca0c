#include "formats/drawio/cells.h"

#include "formats/reading.h"
#include "formats/xml_input.h"

namespace elbowroom::drawio {
namespace {

QPointF pointIn(const QXmlStreamAttributes& attributes) {
    return {attributes.value("x").toDouble(), attributes.value("y").toDouble()};
}

bool isSet(const QXmlStreamAttributes& attributes, const char* name) {
    return attributes.value(name) == u"1" || attributes.value(name) == u"true";
}

Geometry readGeometry(XmlInput& xml, Reading& reading) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const QSizeF size(attributes.value("width").toDouble(), attributes.value("height").toDouble());
    Geometry geometry{.box = {pointIn(attributes), size}, .relative = isSet(attributes, "relative")};
    xml.forEachChild([&] {
        const QXmlStreamAttributes child = xml.attributes();
        const QStringView role = child.value("as");
        if (role == u"sourcePoint") {
            geometry.sourcePoint = pointIn(child);
        } else if (role == u"targetPoint") {
            geometry.targetPoint = pointIn(child);
        } else if (role == u"offset") {
            geometry.offset = pointIn(child);
        } else if (role == u"points") {
            xml.forEachChild([&] {
                reading.countDetails();
                geometry.waypoints.append(pointIn(xml.attributes()));
            });
        }
    });
    return geometry;
}

Cell readBareCell(XmlInput& xml, Reading& reading) {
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
            cell.geometry = readGeometry(xml, reading);
    });
    return cell;
}

/// Any other element carries the id, the label and the user's data for the cell inside it.
Cell readWrappedCell(XmlInput& xml, Reading& reading) {
    const QXmlStreamAttributes attributes = xml.attributes();
    reading.countDetails(attributes.size());
    Cell cell;
    xml.forEachChild([&] {
        if (xml.name() == u"mxCell")
            cell = readBareCell(xml, reading);
    });
    for (const QXmlStreamAttribute& attribute : attributes)
        cell.data.insert(attribute.qualifiedName().toString(), attribute.value().toString());
    cell.id = cell.data.value("id", cell.id);
    cell.label = cell.data.value("label", cell.label);
    return cell;
}

} // namespace

Sheet readSheet(XmlInput& xml, Reading& reading, double startShare, double endShare) {
    Sheet sheet{.background = xml.attributes().value("background").toString()};
    xml.forEachChild([&] {
        if (xml.name() != u"root")
            return;
        xml.forEachChild([&] {
            reading.advance(startShare + (endShare - startShare) * xml.share());
            sheet.cells.append(xml.name() == u"mxCell" ? readBareCell(xml, reading)
                                                       : readWrappedCell(xml, reading));
            // An edge's label is no item, and neither are the root and the layers.
            const Cell& cell = sheet.cells.constLast();
            const bool isItem =
                cell.type == Cell::Type::Edge || (cell.type == Cell::Type::Vertex && !cell.geometry.relative);
            constexpr int detailsPerCell = 4;
            isItem ? reading.countItems() : reading.countDetails(detailsPerCell);
        });
    });
    return sheet;
}

} // namespace elbowroom::drawio
