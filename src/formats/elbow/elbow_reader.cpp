#include "formats/elbow/elbow_reader.h"

#include "formats/colour_text.h"
#include "formats/elbow/elbow_keys.h"
#include "formats/json_text.h"
#include "formats/json_view.h"
#include "formats/mend.h"
#include "formats/reading.h"
#include "formats/text_encoding.h"
#include "model/names.h"
#include "model/precision.h"

namespace elbowroom {
namespace {

/// A list of [x, y] pairs.
std::optional<QList<QPointF>> decodedPoints(JsonView json) {
    QList<QPointF> points;
    bool sound = json.isArray();
    json.forEachElement([&](JsonView pair) {
        QList<double> numbers;
        pair.forEachElement(
            [&](JsonView number) { numbers.append(number.number().value_or(missingNumber)); });
        sound = sound && numbers.size() == 2;
        if (sound)
            points.append({numbers[0], numbers[1]});
    });
    return sound ? std::optional(points) : std::nullopt;
}

/// The value as a `Value`, if it is one.
template <class Value>
std::optional<Value> decoded(JsonView json) {
    if constexpr (std::is_same_v<Value, double>)
        return json.number();
    else if constexpr (std::is_same_v<Value, bool>)
        return json.boolean();
    else if constexpr (std::is_same_v<Value, QString>) // Programs often write ids as numbers.
        return json.number() ? exactText(json.text()) : json.string();
    else if constexpr (std::is_same_v<Value, Colour>)
        return parseColour(json.string().value_or(QString()));
    else if constexpr (std::is_same_v<Value, QList<QPointF>>)
        return decodedPoints(json);
    else
        return named<Value>(json.string().value_or(QString()).toStdString());
}

class ElbowReader {
public:
    ElbowReader(const QByteArray& text, Reading& reading) : text_(text), reading_(reading) {}

    Diagram read() {
        const JsonView root = JsonView::parse(text_);
        checkHeader(root);
        Diagram diagram;
        readObject(root, diagram.unknown, [&](Member& member) {
            member.take("format");
            member.take("version");
            if (member.take("routing"))
                readRouting(member.value, diagram);
            if (member.take("pages"))
                readList(member, diagram.pages, &ElbowReader::readPage);
        });
        return diagram;
    }

private:
    /// One key of an object, offered in turn to each field that might want it.
    struct Member {
        std::string_view key;
        JsonView value;
        bool known = false;

        /// Whether this is the key `name`, with a value. A null is the same as no key.
        bool take(std::string_view name) {
            known = known || key == name;
            return key == name && !value.isNull();
        }
    };

    static void checkHeader(JsonView root) {
        const auto format = root.member("format");
        if (!format || format->string() != "elbowroom")
            throw FileError(FileText::tr(R"(this JSON is not a diagram: it lacks "format": "elbowroom")"));
        const auto version = root.member("version");
        const double number = version ? version->number().value_or(0) : 0;
        if (number > elbowVersion) {
            throw FileError(
                FileText::tr("the file is of version %1, and this release reads up to version %2; "
                             "it needs a newer Elbowroom")
                    .arg(QString(numberText(number)), QString::number(elbowVersion)));
        }
        if (number != elbowVersion)
            throw FileError(FileText::tr(R"(the file has no valid "version")"));
        const auto pages = root.member("pages");
        if (!pages || !pages->isArray())
            throw FileError(FileText::tr(R"(the file has no list of "pages")"));
    }

    [[nodiscard]] qsizetype offsetOf(JsonView value) const { return value.text().data() - text_.constData(); }

    void warnAt(JsonView value, const QString& warning) {
        // Values come in the order of the text, so each line break is counted once.
        const qsizetype offset = std::max(offsetOf(value), countedTo_);
        line_ += lineAt(QByteArrayView(text_).sliced(countedTo_), offset - countedTo_) - 1;
        countedTo_ = offset;
        reading_.countDetails();
        reading_.warn(FileText::tr("line %1: %2").arg(QString::number(line_), warning));
    }

    static QString shown(JsonView value) {
        return cited(value.string().value_or(exactText(value.text().substr(0, 100))));
    }

    void reject(const Member& member) {
        warnAt(member.value, FileText::tr("%1 is not a possible %2 and was ignored")
                                 .arg(shown(member.value), cited(exactText(member.key))));
    }

    template <class Offer>
    void readObject(JsonView object, UnknownKeys& unknown, Offer offer) {
        if (!object.isObject())
            warnAt(object, FileText::tr("%1 is not an object and was ignored").arg(shown(object)));
        object.forEachMember([&](std::string_view key, JsonView value) {
            Member member{key, value};
            offer(member);
            if (!member.known) {
                reading_.countDetails();
                unknown.append({exactText(key), value.normalised()});
            }
        });
    }

    template <class Item>
    void readList(const Member& list, QList<Item>& items, Item (ElbowReader::*readItem)(JsonView)) {
        if (!list.value.isArray())
            reject(list);
        list.value.forEachElement([&](JsonView element) {
            reading_.advance(static_cast<double>(offsetOf(element)) / static_cast<double>(text_.size()));
            if (element.isObject())
                items.append((this->*readItem)(element));
            else
                reject({list.key, element});
        });
    }

    template <class Value>
    void field(Member& member, std::string_view key, std::optional<Value>& target) {
        if (!member.take(key))
            return;
        if (auto value = decoded<Value>(member.value))
            target = std::move(value);
        else
            reject(member);
    }

    template <class Value>
    void field(Member& member, std::string_view key, Value& target) {
        std::optional<Value> value;
        field(member, key, value);
        if (value)
            target = *std::move(value);
    }

    template <class Target>
    void field(Member& member, std::string_view key, Target& target, NumberRange range) {
        std::optional<double> value;
        field(member, key, value);
        if (!value)
            return;
        const double bounded = std::clamp(*value, range.least, range.most);
        if (bounded != *value) {
            warnAt(member.value, FileText::tr("%1 was out of range and is now %2")
                                     .arg(cited(exactText(key)), QString(numberText(bounded))));
        }
        target = bounded;
    }

    /// What visitStyleKeys() and visitRoutingKeys() call to offer `member` to each field.
    auto offering(Member& member) {
        return [this, &member](const char* key, auto& target, auto... range) {
            this->field(member, key, target, range...);
        };
    }

    void readRouting(JsonView json, Diagram& diagram) {
        readObject(json, diagram.unknownRouting,
                   [&](Member& member) { visitRoutingKeys(diagram.routing, offering(member)); });
    }

    template <class Item>
    void readLooks(Member& owner, Item& item) {
        field(owner, "drawioStyle", item.drawioStyle);
        if (owner.take("style")) {
            readObject(owner.value, item.style.unknown,
                       [&](Member& member) { visitStyleKeys(item.style, offering(member)); });
        }
    }

    Page readPage(JsonView json) {
        reading_.countPage();
        Page page{.name = FileText::tr("Page %1").arg(++pages_)};
        readObject(json, page.unknown, [&](Member& member) {
            field(member, "name", page.name);
            field(member, "flow", page.flow);
            field(member, "trunks", page.trunks);
            if (member.take("shapes"))
                readList(member, page.shapes, &ElbowReader::readShape);
            if (member.take("connectors"))
                readList(member, page.connectors, &ElbowReader::readConnector);
        });
        return page;
    }

    Shape readShape(JsonView json) {
        reading_.countItems();
        Shape shape;
        QPointF corner(missingNumber, missingNumber);
        QSizeF size(missingNumber, missingNumber);
        readObject(json, shape.unknown, [&](Member& member) {
            field(member, "id", shape.id);
            field(member, "kind", shape.kind);
            field(member, "x", corner.rx());
            field(member, "y", corner.ry());
            field(member, "width", size.rwidth());
            field(member, "height", size.rheight());
            field(member, "label", shape.label);
            field(member, "parent", shape.parent);
            field(member, "group", shape.group);
            field(member, "flow", shape.flow);
            readLooks(member, shape);
        });
        shape.box = {corner, size};
        return shape;
    }

    Connector readConnector(JsonView json) {
        reading_.countItems();
        const End nowhere{.point = {missingNumber, missingNumber}};
        Connector connector{.from = nowhere, .to = nowhere};
        readObject(json, connector.unknown, [&](Member& member) {
            field(member, "id", connector.id);
            if (member.take("from"))
                readEnd(member.value, connector.from);
            if (member.take("to"))
                readEnd(member.value, connector.to);
            field(member, "route", connector.route);
            if (member.take("via"))
                readList(member, connector.via, &ElbowReader::readVia);
            field(member, "keptRoute", connector.keptRoute);
            if (member.take("labels"))
                readList(member, connector.labels, &ElbowReader::readLabel);
            readLooks(member, connector);
        });
        reading_.countDetails(connector.keptRoute.size());
        return connector;
    }

    void readEnd(JsonView json, End& end) {
        readObject(json, end.unknown, [&](Member& member) {
            field(member, "shape", end.shape);
            field(member, "side", end.side);
            field(member, "at", end.at, {0, 1});
            field(member, "x", end.point.rx());
            field(member, "y", end.point.ry());
        });
        if (end.at && !end.side)
            warnAt(json, FileText::tr(R"("at" means nothing without "side" and was ignored)"));
    }

    Via readVia(JsonView json) {
        reading_.countDetails();
        Via via;
        readObject(json, via.unknown, [&](Member& member) {
            field(member, "x", via.x);
            field(member, "y", via.y);
        });
        return via;
    }

    Label readLabel(JsonView json) {
        reading_.countDetails();
        Label label;
        readObject(json, label.unknown, [&](Member& member) {
            field(member, "text", label.text);
            field(member, "along", label.along, {0, 1});
            field(member, "distance", label.distance, {-routing::coordinateLimit, routing::coordinateLimit});
            field(member, "beside", label.beside, {-routing::coordinateLimit, routing::coordinateLimit});
        });
        label.beside = storable(label.beside);
        if (label.distance)
            label.distance = storable(*label.distance);
        return label;
    }

    const QByteArray& text_;
    Reading& reading_;
    int pages_ = 0;
    qint64 line_ = 1;
    qsizetype countedTo_ = 0;
};

} // namespace

Diagram readElbow(const QByteArray& utf8, Reading& reading) {
    return ElbowReader(utf8, reading).read();
}

} // namespace elbowroom
