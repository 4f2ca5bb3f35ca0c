#include "formats/drawio/drawio_writer.h"

#include "formats/drawio/edge_course.h"
#include "formats/drawio/looks.h"
#include "formats/json_text.h"
#include "model/precision.h"

#include <QSet>
#include <QXmlStreamWriter>

#include <cmath>

namespace elbowroom {
namespace {

/// XML has no way to hold most control characters, so they become the pictures of themselves.
QString fitForXml(QString text) {
    constexpr char16_t controlPictures = 0x2400;
    for (QChar& character : text) {
        if (character < u' ' && character != u'\n' && character != u'\t' && character != u'\r')
            character = QChar(controlPictures + character.unicode());
        else if (character.unicode() >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

/// All of a page's cells share one set of ids, where shapes and connectors have one each.
class CellIds {
public:
    explicit CellIds(const Page& page) {
        for (const Shape& shape : page.shapes)
            wanted_.insert(shape.id);
        for (const Connector& connector : page.connectors)
            wanted_.insert(connector.id);
    }

    /// The item's own id if that is still free.
    QString forItem(const QString& id) {
        const bool usable = !id.isEmpty() && id == fitForXml(id) && !given_.contains(id);
        return usable ? *given_.insert(id) : fresh(fitForXml(id) + "-2");
    }

    QString fresh(const QString& stem) {
        QString id = stem;
        for (int number = 2; wanted_.contains(id) || given_.contains(id); ++number)
            id = stem + u'-' + QString::number(number);
        return *given_.insert(id);
    }

private:
    QSet<QString> wanted_;
    QSet<QString> given_;
};

class PageWriter {
public:
    PageWriter(QXmlStreamWriter& xml, const DrawnPage& drawn) : xml_(xml), drawn_(drawn), ids_(drawn.page) {
        for (const Shape& shape : drawn.page.shapes)
            vertices_.insert(shape.id, {&shape, ids_.forItem(shape.id), drawio::exportLook(shape)});
        for (const Shape& shape : drawn.page.shapes)
            (shape.parent && vertices_.contains(*shape.parent) ? members_[*shape.parent] : outermost_)
                .append(shape.id);
    }

    void write() {
        const QString root = ids_.fresh("0");
        layer_ = ids_.fresh("1");
        xml_.writeStartElement("mxGraphModel");
        xml_.writeAttribute("page", "0");
        xml_.writeStartElement("root");
        xml_.writeEmptyElement("mxCell");
        put("id", root);
        xml_.writeEmptyElement("mxCell");
        put("id", layer_);
        put("parent", root);
        for (const QString& shape : std::as_const(outermost_))
            writeVertex(shape, layer_, {});
        for (const Connector& connector : drawn_.page.connectors)
            writeEdge(connector, drawn_.connectors.value(connector.id));
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

private:
    struct Vertex {
        const Shape* shape = nullptr;
        QString id;
        drawio::CellStyle style;
    };

    void put(const char* name, const QString& text) { xml_.writeAttribute(name, fitForXml(text)); }
    void put(const char* name, double number) { xml_.writeAttribute(name, numberText(number)); }

    void startCell(const QString& id, const QString& label, const drawio::CellStyle& style,
                   const QString& parent) {
        xml_.writeStartElement("mxCell");
        put("id", id);
        put("value", label);
        put("style", style.text());
        put("parent", parent);
    }

    void writeVertex(const QString& id, const QString& parent, QPointF origin) {
        const Vertex vertex = vertices_.value(id);
        QRectF box = vertex.shape->box;
        if (drawio::isOnItsSide(vertex.style)) {
            box = box.transposed();
            box.moveCenter(vertex.shape->box.center());
        }
        startCell(vertex.id, vertex.shape->label, vertex.style, parent);
        put("vertex", 1);
        xml_.writeEmptyElement("mxGeometry");
        put("x", storable(box.x() - origin.x()));
        put("y", storable(box.y() - origin.y()));
        put("width", box.width());
        put("height", box.height());
        put("as", "geometry");
        xml_.writeEndElement();
        for (const QString& member : members_.value(id))
            writeVertex(member, vertex.id, box.topLeft());
    }

    [[nodiscard]] const Vertex* vertexAt(const End& end) const {
        const auto found = end.shape ? vertices_.constFind(*end.shape) : vertices_.cend();
        return found == vertices_.cend() ? nullptr : &*found;
    }

    [[nodiscard]] drawio::CellStyle edgeStyle(const Connector& connector,
                                              const QList<QPointF>& points) const {
        drawio::CellStyle style = drawio::exportLook(connector);
        style.set("edgeStyle", connector.route == RouteStyle::Orthogonal ? "orthogonalEdgeStyle" : "none");
        style.remove("noEdgeStyle");
        if (const Vertex* source = vertexAt(connector.from))
            drawio::exportPin(style, "exit", *source->shape, source->style, points.first());
        if (const Vertex* target = vertexAt(connector.to))
            drawio::exportPin(style, "entry", *target->shape, target->style, points.last());
        return style;
    }

    void writeEdge(const Connector& connector, const DrawnConnector& drawn) {
        const QString id = ids_.forItem(connector.id);
        const drawio::CellStyle style = edgeStyle(connector, drawn.points);
        const Label first = drawn.labels.value(0);
        startCell(id, first.text, style, layer_);
        put("edge", 1);
        if (const Vertex* source = vertexAt(connector.from))
            put("source", source->id);
        if (const Vertex* target = vertexAt(connector.to))
            put("target", target->id);
        startLabelGeometry(first);
        writePoint(drawn.points.first(), "sourcePoint");
        writePoint(drawn.points.last(), "targetPoint");
        if (drawn.points.size() > 2) {
            xml_.writeStartElement("Array");
            put("as", "points");
            for (const QPointF point : drawn.points.sliced(1, drawn.points.size() - 2))
                writePoint(point);
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
        xml_.writeEndElement();
        for (qsizetype i = 1; i < drawn.labels.size(); ++i)
            writeLabel(drawn.labels[i], ids_.fresh(id + "-label-" + QString::number(i + 1)), style, id);
    }

    void writeLabel(const Label& label, const QString& id, const drawio::CellStyle& edgeStyle,
                    const QString& edge) {
        drawio::CellStyle style(u"edgeLabel;align=center;verticalAlign=middle;resizable=0");
        for (const char* key : {"fontColor", "fontFamily", "fontSize", "fontStyle", "labelBackgroundColor"}) {
            if (!edgeStyle.value(key).isEmpty())
                style.set(key, edgeStyle.value(key));
        }
        startCell(id, label.text, style, edge);
        put("vertex", 1);
        put("connectable", "0");
        startLabelGeometry(label);
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    void startLabelGeometry(const Label& label) {
        xml_.writeStartElement("mxGeometry");
        if (label.along) {
            put("x", std::round((*label.along * 2 - 1) * 10'000) / 10'000);
            put("y", storable(-label.beside));
        }
        put("relative", 1);
        put("as", "geometry");
    }

    void writePoint(QPointF point, const char* role = nullptr) {
        xml_.writeEmptyElement("mxPoint");
        put("x", storable(point.x()));
        put("y", storable(point.y()));
        if (role)
            put("as", role);
    }

    QXmlStreamWriter& xml_;
    const DrawnPage& drawn_;
    CellIds ids_;
    QString layer_;
    QHash<QString, Vertex> vertices_;
    QStringList outermost_;
    QHash<QString, QStringList> members_;
};

} // namespace

QByteArray writeDrawio(const QList<DrawnPage>& pages) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("mxfile");
    xml.writeAttribute("host", "Elbowroom");
    for (qsizetype i = 0; i < pages.size(); ++i) {
        xml.writeStartElement("diagram");
        xml.writeAttribute("id", QStringLiteral("page-%1").arg(i + 1));
        xml.writeAttribute("name", fitForXml(pages[i].page.name));
        PageWriter(xml, pages[i]).write();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace elbowroom
