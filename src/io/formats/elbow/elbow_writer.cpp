#include "io/formats/elbow/elbow_writer.h"

#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_values.h"
#include "io/formats/elbow/styled_json.h"

#include <QMap>
#include <QVarLengthArray>

#include <algorithm>
#include <utility>

namespace elbowroom {
namespace {

/// Appends one JSON object to a text, from its construction to close().
class ObjectWriter {
public:
    explicit ObjectWriter(QByteArray& out) : out_(out) { out_.append('{'); }

    /// Starts a member, and returns the text to append its value to.
    QByteArray& key(const char* name) {
        written_.append(name);
        return separated().append('"').append(name).append("\": ");
    }

    template <class Value>
    void put(const char* name, const Value& value) {
        key(name).append(encoded(value));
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

    /// For the visitors of elbow_keys.h: puts each field that is not empty.
    auto putting() {
        return [this](const char* name, const auto& field, auto...) {
            this->putUnless(std::remove_cvref_t<decltype(field)>(), name, field);
        };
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
            // An unknown word gives way to what has been chosen since.
            if (std::ranges::any_of(written_,
                                    [&](const char* name) { return member.name == QLatin1String(name); }))
                continue;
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
    QVarLengthArray<const char*, 32> written_;
    bool empty_ = true;
    int indent_ = 0;
};

/// The images and drawings that shapes refer to, by key, as JSON.
struct SharedTables {
    QMap<QString, QByteArray> images;
    QMap<QString, QByteArray> drawings;
};

void writeFigure(QByteArray& out, const Figure& figure) {
    ObjectWriter object(out);
    object.put("path", figure.path);
    object.putUnless(Paint(Ink::Fill), "fill", figure.fill);
    object.putUnless(Paint(Ink::Stroke), "stroke", figure.stroke);
    object.put("strokeWidth", figure.strokeWidth);
    object.put("dash", figure.dash);
    object.close(figure.unknown);
}

void writeArtwork(ObjectWriter& owner, const Artwork& art, SharedTables& shared) {
    if (art.drawing != Drawing()) {
        QByteArray json;
        ObjectWriter object(json);
        object.putList("figures", art.drawing.figures, writeFigure);
        object.put("textArea", art.drawing.textArea);
        object.close(art.drawing.unknown);
        owner.put("drawing", shared.drawings.insert(contentKey(json), json).key());
    }
    if (!art.image.isNull()) {
        if (!shared.images.contains(art.image.key()))
            shared.images.insert(art.image.key(), '"' + art.image.dataUri() + '"');
        owner.put("image", art.image.key());
    }
    visitArtworkKeys(art, owner.putting());
}

void writeTable(ObjectWriter& owner, const char* name, const QMap<QString, QByteArray>& table) {
    if (table.isEmpty())
        return;
    owner.breakLine(1);
    QByteArray& out = owner.key(name).append('{');
    for (auto entry = table.begin(); entry != table.end(); ++entry)
        out.append(entry == table.begin() ? "\n  " : ",\n  ")
            .append(jsonString(entry.key()))
            .append(": ")
            .append(*entry);
    out.append("\n }");
}

void writeStyle(ObjectWriter& owner, const Style& style) {
    if (style == Style())
        return;
    ObjectWriter object(owner.key("style"));
    visitStyleKeys(style, object.putting());
    object.close(style.unknown);
}

void writeStyled(ObjectWriter& owner, const QString& label, const StyledText& styled) {
    if (styled.styles(label))
        owner.key("styled").append(styledJson(styled));
}

/// Ends a shape or a connector with what the two have alike.
template <PageItem Item>
void closeItem(ObjectWriter& object, const Item& item) {
    visitExtraKeys(*item.extras, object.putting());
    writeStyle(object, *item.style);
    object.putUnless(QString(), "drawioStyle", item.drawioStyle);
    object.putUnless(QString(), "drawioSource", item.drawioSource);
    object.close(item.unknown);
}

void writeShape(QByteArray& out, const Shape& shape, SharedTables& shared) {
    ObjectWriter object(out);
    object.put("id", shape.id);
    object.putUnless(Kind::Process, "kind", shape.kind);
    object.put("x", quantized(shape.box.x()));
    object.put("y", quantized(shape.box.y()));
    object.put("width", quantized(shape.box.width()));
    object.put("height", quantized(shape.box.height()));
    object.putUnless(QString(), "label", shape.label);
    writeStyled(object, shape.label, shape.styled);
    visitShapeKeys(shape, object.putting());
    writeArtwork(object, *shape.art, shared);
    closeItem(object, shape);
}

void writeEnd(QByteArray& out, const End& end) {
    ObjectWriter object(out);
    if (end.shape) {
        object.put("shape", end.shape);
        object.put("side", end.side);
        object.put("at", end.side ? end.at : std::nullopt);
    } else {
        object.put("x", quantized(end.point.x()));
        object.put("y", quantized(end.point.y()));
    }
    object.close(end.unknown);
}

void writeVia(QByteArray& out, const Via& via) {
    ObjectWriter object(out);
    if (via.x)
        object.put("x", quantized(*via.x));
    if (via.y)
        object.put("y", quantized(*via.y));
    object.close(via.unknown);
}

void writeLabel(QByteArray& out, const Label& label) {
    ObjectWriter object(out);
    object.put("text", label.text);
    object.put("along", label.along);
    if (label.distance)
        object.put("distance", quantized(*label.distance));
    object.putUnless(0.0, "beside", quantized(label.beside));
    object.putUnless(QPointF(), "offset", label.offset);
    writeStyled(object, label.text, label.styled);
    writeStyle(object, *label.style);
    object.putUnless(QString(), "drawioSource", label.drawioSource);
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
        object.put("keptRoute", connector.keptRoute);
    if (!connector.labels.isEmpty())
        object.putList("labels", connector.labels, writeLabel);
    object.put("under", connector.under);
    closeItem(object, connector);
}

void writePaper(QByteArray& out, const Paper& paper, const UnknownKeys& unknown) {
    ObjectWriter object(out);
    object.put("width", paper.size.width());
    object.put("height", paper.size.height());
    object.put("margins", paper.margins);
    object.putUnless(false, "tiled", paper.tiled);
    object.putUnless(1.0, "scale", paper.scale);
    object.close(unknown);
}

void writeLayer(QByteArray& out, const Layer& layer) {
    ObjectWriter object(out);
    object.put("id", layer.id);
    object.putUnless(QString(), "name", layer.name);
    object.putUnless(true, "visible", layer.visible);
    object.putUnless(false, "locked", layer.locked);
    object.close(layer.unknown);
}

void writeDefault(QByteArray& out, const DefaultStyle& entry) {
    ObjectWriter object(out);
    object.put("id", entry.id);
    writeStyle(object, entry.style);
    object.close(entry.unknown);
}

/// Writes a text as a list of its lines, which version control can compare.
void writeLines(ObjectWriter& owner, const char* name, const QString& text, int indent) {
    const auto writeLine = [](QByteArray& out, const QString& line) { out.append(jsonString(line)); };
    if (!text.isEmpty())
        owner.putList(name, text.split(u'\n'), writeLine, indent);
}

void writePage(QByteArray& out, const Page& page, SharedTables& shared) {
    constexpr int indent = 3;
    ObjectWriter object(out);
    object.put("name", page.name);
    visitPageKeys(page, object.putting());
    if (page.paper)
        writePaper(object.key("paper"), *page.paper, page.unknownPaper);
    if (!page.layers.isEmpty())
        object.putList("layers", page.layers, writeLayer, indent);
    object.putList(
        "shapes", page.shapes, [&](QByteArray& text, const Shape& shape) { writeShape(text, shape, shared); },
        indent);
    object.putList("connectors", page.connectors, writeConnector, indent);
    writeLines(object, "mermaid", page.mermaid, indent);
    writeLines(object, "origin", page.origin, indent);
    object.breakLine(indent);
    object.putUnless(QString(), "drawioSource", page.drawioSource);
    object.close(page.unknown, indent);
}

void writeRouting(QByteArray& out, const Diagram& diagram) {
    ObjectWriter object(out);
    visitRoutingKeys(diagram.routing, [&](const char* key, auto field, auto...) {
        if (field != decltype(field)() || !hasKey(diagram.unknownRouting, QString(key)))
            object.put(key, field);
    });
    object.close(diagram.unknownRouting);
}

void writeSource(QByteArray& out, const Source& source) {
    ObjectWriter object(out);
    visitSourceKeys(source, object.putting());
    object.close(source.unknown);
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
    object.breakLine(indent);
    if (diagram.source != Source())
        writeSource(object.key("source"), diagram.source);
    if (!diagram.defaults.isEmpty())
        object.putList("defaults", diagram.defaults, writeDefault, indent);
    SharedTables shared;
    object.putList(
        "pages", diagram.pages, [&](QByteArray& text, const Page& page) { writePage(text, page, shared); },
        indent);
    writeTable(object, "drawings", shared.drawings);
    writeTable(object, "images", shared.images);
    object.breakLine(indent);
    object.putUnless(QString(), "drawioSource", diagram.drawioSource);
    object.close(diagram.unknown, indent);
    return out.append('\n');
}

} // namespace elbowroom
