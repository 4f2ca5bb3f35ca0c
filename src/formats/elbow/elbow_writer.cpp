#include "formats/elbow/elbow_writer.h"

#include "formats/colour_text.h"
#include "formats/elbow/elbow_keys.h"
#include "formats/json_text.h"
#include "model/names.h"
#include "model/precision.h"

namespace elbowroom {
namespace {

/// Appends one JSON object to a text, from its construction to close().
class ObjectWriter {
public:
    explicit ObjectWriter(QByteArray& out) : out_(out) { out_.append('{'); }

    /// Starts a member, and returns the text to append its value to.
    QByteArray& key(const char* name) { return separated().append('"').append(name).append("\": "); }

    void put(const char* name, const QString& text) { key(name).append(jsonString(text)); }
    void put(const char* name, double number) { key(name).append(numberText(number)); }
    void put(const char* name, bool truth) { key(name).append(truth ? "true" : "false"); }
    void put(const char* name, Colour colour) { put(name, colourText(colour)); }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void put(const char* name, Enum value) {
        key(name).append('"').append(QByteArrayView(nameOf(value))).append('"');
    }

    template <class Value>
    void put(const char* name, const std::optional<Value>& value) {
        if (value)
            put(name, *value);
    }

    template <class Value>
    void putUnless(const Value& usual, const char* name, const Value& value) {
        if (value != usual)
            put(name, value);
    }

    /// With an `indent`, the list and each of its items start a line.
    template <class Item, class Write>
    void putList(const char* name, const QList<Item>& items, Write write, int indent = 0) {
        breakLine(indent);
        key(name).append('[');
        for (const Item& item : items) {
            const bool first = &item == items.data();
            if (indent > 0)
                out_.append(first ? "\n" : ",\n").append(indent + 1, ' ');
            else if (!first)
                out_.append(", ");
            write(out_, item);
        }
        // On a line of its own, so that adding an item changes as little as possible.
        if (indent > 0 && !items.isEmpty())
            out_.append('\n').append(indent, ' ');
        out_.append(']');
    }

    /// Puts the next member on a new line.
    void breakLine(int indent) { indent_ = indent; }

    void close(const UnknownKeys& unknown, int indent = 0) {
        for (const UnknownKey& member : unknown) {
            breakLine(indent);
            separated().append(jsonString(member.name)).append(": ").append(member.json);
        }
        out_.append('}');
    }

private:
    QByteArray& separated() {
        const int indent = std::exchange(indent_, 0);
        if (std::exchange(empty_, false))
            return out_;
        return indent > 0 ? out_.append(",\n").append(indent, ' ') : out_.append(", ");
    }

    QByteArray& out_;
    bool empty_ = true;
    int indent_ = 0;
};

template <class Item>
void writeLooks(ObjectWriter& owner, const Item& item) {
    if (item.style != Style()) {
        ObjectWriter object(owner.key("style"));
        visitStyleKeys(item.style,
                       [&](const char* key, const auto& field, auto...) { object.put(key, field); });
        object.close(item.style.unknown);
    }
    owner.putUnless(QString(), "drawioStyle", item.drawioStyle);
}

void writeShape(QByteArray& out, const Shape& shape) {
    ObjectWriter object(out);
    object.put("id", shape.id);
    object.putUnless(Kind::Process, "kind", shape.kind);
    object.put("x", storable(shape.box.x()));
    object.put("y", storable(shape.box.y()));
    object.put("width", storable(shape.box.width()));
    object.put("height", storable(shape.box.height()));
    object.putUnless(QString(), "label", shape.label);
    object.put("parent", shape.parent);
    object.putUnless(false, "group", shape.group);
    object.put("flow", shape.flow);
    writeLooks(object, shape);
    object.close(shape.unknown);
}

void writeEnd(QByteArray& out, const End& end) {
    ObjectWriter object(out);
    if (end.shape) {
        object.put("shape", end.shape);
        object.put("side", end.side);
        object.put("at", end.side ? end.at : std::nullopt);
    } else {
        object.put("x", storable(end.point.x()));
        object.put("y", storable(end.point.y()));
    }
    object.close(end.unknown);
}

void writeVia(QByteArray& out, const Via& via) {
    ObjectWriter object(out);
    if (via.x)
        object.put("x", storable(*via.x));
    if (via.y)
        object.put("y", storable(*via.y));
    object.close(via.unknown);
}

void writePoint(QByteArray& out, QPointF point) {
    out.append('[').append(numberText(storable(point.x()))).append(", ");
    out.append(numberText(storable(point.y()))).append(']');
}

void writeLabel(QByteArray& out, const Label& label) {
    ObjectWriter object(out);
    object.put("text", label.text);
    object.put("along", label.along);
    if (label.distance)
        object.put("distance", storable(*label.distance));
    object.putUnless(0.0, "beside", storable(label.beside));
    object.close(label.unknown);
}

void writeConnector(QByteArray& out, const Connector& connector) {
    ObjectWriter object(out);
    object.put("id", connector.id);
    writeEnd(object.key("from"), connector.from);
    writeEnd(object.key("to"), connector.to);
    object.putUnless(RouteStyle::Orthogonal, "route", connector.route);
    if (!connector.via.isEmpty())
        object.putList("via", connector.via, writeVia);
    if (!connector.keptRoute.isEmpty())
        object.putList("keptRoute", connector.keptRoute, writePoint);
    if (!connector.labels.isEmpty())
        object.putList("labels", connector.labels, writeLabel);
    writeLooks(object, connector);
    object.close(connector.unknown);
}

void writePage(QByteArray& out, const Page& page) {
    constexpr int indent = 3;
    ObjectWriter object(out);
    object.put("name", page.name);
    object.put("flow", page.flow);
    object.putUnless(false, "trunks", page.trunks);
    object.putList("shapes", page.shapes, writeShape, indent);
    object.putList("connectors", page.connectors, writeConnector, indent);
    object.close(page.unknown, indent);
}

void writeRouting(QByteArray& out, const Diagram& diagram) {
    ObjectWriter object(out);
    visitRoutingKeys(diagram.routing,
                     [&](const char* key, const auto& field, auto...) { object.put(key, field); });
    object.close(diagram.unknownRouting);
}

} // namespace

QByteArray writeElbow(const Diagram& diagram) {
    constexpr int indent = 1;
    QByteArray out;
    ObjectWriter object(out);
    object.put("format", QStringLiteral("elbowroom"));
    object.put("version", double{elbowVersion});
    object.breakLine(indent);
    writeRouting(object.key("routing"), diagram);
    object.putList("pages", diagram.pages, writePage, indent);
    object.close(diagram.unknown, indent);
    return out.append('\n');
}

} // namespace elbowroom
