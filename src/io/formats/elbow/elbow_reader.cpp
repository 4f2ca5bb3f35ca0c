#include "io/formats/elbow/elbow_reader.h"

#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_values.h"
#include "io/formats/elbow/styled_json.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "io/formats/text_encoding.h"
#include "model/quantize.h"
#include "model/resolved_style.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom {
namespace {

class ElbowReader {
public:
    ElbowReader(const QByteArray& text, ReadContext& context) : text_(text), context_(context) {}

    Diagram read() {
        const JsonView root = JsonView::parse(text_);
        checkHeader(root);
        Diagram diagram;
        root.forEachMember([&](std::string_view key, JsonView value) { readShared(key, value); });
        readObject(root, diagram.unknown, [&](Member& member) {
            for (const char* key : {"format", "version", "images", "drawings"})
                member.take(key);
            field(member, "drawioSource", diagram.drawioSource);
            if (member.take("source"))
                readObject(member.value, diagram.source.unknown,
                           [&](Member& inner) { visitSourceKeys(diagram.source, offering(inner)); });
            if (member.take("defaults"))
                readList(member, diagram.defaults, &ElbowReader::readDefault);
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
        bool unknownWord = false;

        /// Whether this is the key `name`, with a value. A null is the same as no key.
        bool take(std::string_view name) {
            known = known || key == name;
            return key == name && !value.isNull();
        }
    };

    /// What the visitors of elbow_keys.h call to offer a member to each field.
    struct Offering {
        ElbowReader& reader;
        Member& member;

        void operator()(std::string_view key, auto& target, auto... range) const {
            reader.field(member, key, target, range...);
        }
    };
    Offering offering(Member& member) { return {*this, member}; }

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
        // Values come nearly in the order of the text, so few line breaks are counted twice.
        const qsizetype offset = offsetOf(value);
        const qsizetype start = std::min(offset, countedTo_);
        const qint64 breaks = lineAt(QByteArrayView(text_).sliced(start), std::abs(offset - countedTo_)) - 1;
        line_ += offset < countedTo_ ? -breaks : breaks;
        countedTo_ = offset;
        context_.countDetails();
        context_.warn(FileText::tr("line %1: %2").arg(QString::number(line_), warning));
    }

    static QString shown(JsonView value) {
        return quoted(value.string().value_or(exactText(value.text().substr(0, 100))));
    }

    void reject(const Member& member) {
        warnAt(member.value, FileText::tr("%1 is not a possible %2 and was ignored")
                                 .arg(shown(member.value), quoted(exactText(member.key))));
    }

    /// A word from a later release is kept among the unknown keys.
    void keepUnknown(Member& member) {
        member.known = false;
        member.unknownWord = true;
        warnAt(member.value, FileText::tr("%1 is not a known %2; it is kept, and drawn as the default")
                                 .arg(shown(member.value), quoted(exactText(member.key))));
    }

    template <class Offer>
    void readObject(JsonView object, UnknownKeys& unknown, Offer offer) {
        if (!object.isObject())
            warnAt(object, FileText::tr("%1 is not an object and was ignored").arg(shown(object)));
        QSet<QString> keptWords;
        object.forEachMember([&](std::string_view key, JsonView value) {
            Member member{key, value};
            offer(member);
            if (member.unknownWord)
                keptWords.insert(exactText(key));
            if (!member.known) {
                context_.countDetails();
                unknown.append({exactText(key), value.normalised()});
            }
        });
        for (const QString& name : std::as_const(keptWords))
            if (isRepeated(object, name)) // Only one of its values could be written back.
                forgetKey(unknown, name);
    }

    static bool isRepeated(JsonView object, const QString& name) {
        qsizetype count = 0;
        object.forEachMember(
            [&](std::string_view key, JsonView) { count += exactText(key) == name ? 1 : 0; });
        return count > 1;
    }

    template <class Item>
    void readList(const Member& list, QList<Item>& items, Item (ElbowReader::*readOne)(JsonView)) {
        if (!list.value.isArray())
            reject(list);
        list.value.forEachElement([&](JsonView element) {
            context_.advance(static_cast<double>(offsetOf(element)) / static_cast<double>(text_.size()));
            if (element.isObject())
                items.append((this->*readOne)(element));
            else
                reject({list.key, element});
        });
    }

    template <class Value>
    void field(Member& member, std::string_view key, std::optional<Value>& target) {
        if (!member.take(key))
            return;
        if (member.value.isArray()) // Before the memory is taken.
            member.value.forEachElement([&](JsonView) { context_.countDetails(); });
        if (auto value = decoded<Value>(member.value))
            target = std::move(value);
        else if (isWord<Value>(member.value))
            keepUnknown(member);
        else if (std::is_same_v<Value, ItemData>) // A program's own structure is kept as it is.
            member.known = false;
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
                                     .arg(quoted(exactText(key)), QString(numberText(bounded))));
        }
        assignNumber(target, bounded);
    }

    void readRouting(JsonView json, Diagram& diagram) {
        readObject(json, diagram.unknownRouting,
                   [&](Member& member) { visitRoutingKeys(diagram.routing, offering(member)); });
    }

    /// The images and drawings that shapes refer to, which a file holds after its pages.
    void readShared(std::string_view table, JsonView json) {
        if (table != "images" && table != "drawings")
            return;
        json.forEachMember([&](std::string_view key, JsonView value) {
            context_.countDetails();
            if (table == "drawings")
                drawings_.insert(exactText(key), readDrawing(value));
            else if (const Image image = Image::fromDataUri(value.string().value_or(QString()));
                     !image.isNull())
                images_.insert(exactText(key), image);
        });
    }

    template <class Value>
    void reference(Member& member, std::string_view key, const QHash<QString, Value>& table, Value& target) {
        if (!member.take(key))
            return;
        if (const auto found = table.find(member.value.string().value_or(QString())); found != table.end())
            target = *found;
        else
            keepUnknown(member);
    }

    Drawing readDrawing(JsonView json) {
        Drawing drawing;
        readObject(json, drawing.unknown, [&](Member& member) {
            field(member, "textArea", drawing.textArea);
            if (member.take("figures"))
                readList(member, drawing.figures, &ElbowReader::readFigure);
        });
        return quantized(drawing);
    }

    Figure readFigure(JsonView json) {
        context_.countDetails(1 + static_cast<qsizetype>(json.text().size()) / 16); // About its points.
        Figure figure;
        readObject(json, figure.unknown, [&](Member& member) {
            field(member, "path", figure.path);
            field(member, "fill", figure.fill);
            field(member, "stroke", figure.stroke);
            field(member, "strokeWidth", figure.strokeWidth, {0, limits::strokeWidth});
            field(member, "dash", figure.dash);
        });
        return figure;
    }

    Style readStyle(JsonView json) {
        Style style;
        readObject(json, style.unknown, [&](Member& member) { visitStyleKeys(style, offering(member)); });
        return style;
    }

    /// Reads what shapes and connectors have alike, and offers the other keys to `offer`.
    template <class Item, class Offer>
    void readItem(JsonView json, Item& item, Offer offer) {
        context_.countItems();
        Extras extras;
        readObject(json, item.unknown, [&](Member& member) {
            field(member, "id", item.id);
            offer(member);
            if (member.known)
                return;
            visitExtraKeys(extras, offering(member));
            if (member.take("style"))
                item.style = readStyle(member.value);
            field(member, "drawioStyle", item.drawioStyle);
            field(member, "drawioSource", item.drawioSource);
        });
        item.extras = std::move(extras);
    }

    Page readPage(JsonView json) {
        context_.countPage();
        Page page{.name = FileText::tr("Page %1").arg(++pages_)};
        QStringList mermaid;
        QStringList origin;
        readObject(json, page.unknown, [&](Member& member) {
            field(member, "name", page.name);
            visitPageKeys(page, offering(member));
            if (member.take("paper"))
                page.paper = readPaper(member.value, page.unknownPaper);
            if (member.take("layers"))
                readList(member, page.layers, &ElbowReader::readLayer);
            if (member.take("shapes"))
                readList(member, page.shapes, &ElbowReader::readShape);
            if (member.take("connectors"))
                readList(member, page.connectors, &ElbowReader::readConnector);
            field(member, "mermaid", mermaid);
            field(member, "origin", origin);
            field(member, "drawioSource", page.drawioSource);
        });
        page.mermaid = mermaid.join(u'\n');
        page.origin = origin.join(u'\n');
        return page;
    }

    Paper readPaper(JsonView json, UnknownKeys& unknown) {
        Paper paper;
        readObject(json, unknown, [&](Member& member) {
            field(member, "width", paper.size.rwidth());
            field(member, "height", paper.size.rheight());
            field(member, "margins", paper.margins);
            field(member, "tiled", paper.tiled);
            field(member, "scale", paper.scale);
        });
        return paper;
    }

    DefaultStyle readDefault(JsonView json) {
        context_.countDetails();
        DefaultStyle entry;
        readObject(json, entry.unknown, [&](Member& member) {
            field(member, "id", entry.id);
            if (member.take("style"))
                entry.style = readStyle(member.value);
        });
        return entry;
    }

    Layer readLayer(JsonView json) {
        context_.countDetails();
        Layer layer;
        readObject(json, layer.unknown, [&](Member& member) {
            field(member, "id", layer.id);
            field(member, "name", layer.name);
            field(member, "visible", layer.visible);
            field(member, "locked", layer.locked);
        });
        return layer;
    }

    /// Whether both keys are absent, which is no slip: such a shape is placed or sized by layout.
    static bool lacks(JsonView json, std::string_view first, std::string_view second) {
        return std::ranges::all_of(std::array{json.member(first), json.member(second)},
                                   [](const auto& value) { return !value || value->isNull(); });
    }

    static void dropIfOutdated(StyledText& styled, const QString& label) {
        if (!styled.styles(label))
            styled = {};
    }

    Shape readShape(JsonView json) {
        Shape shape;
        Artwork art;
        QPointF corner(missingNumber, missingNumber);
        QSizeF size(missingNumber, missingNumber);
        readItem(json, shape, [&](Member& member) {
            field(member, "kind", shape.kind);
            field(member, "x", corner.rx());
            field(member, "y", corner.ry());
            field(member, "width", size.rwidth());
            field(member, "height", size.rheight());
            field(member, "label", shape.label);
            if (member.known)
                return;
            if (member.take("styled"))
                shape.styled = readStyledJson(member.value, context_);
            visitShapeKeys(shape, offering(member));
            reference(member, "drawing", drawings_, art.drawing);
            reference(member, "image", images_, art.image);
            visitArtworkKeys(art, offering(member));
        });
        dropIfOutdated(shape.styled, shape.label);
        shape.art = std::move(art);
        shape.unplaced = std::isnan(corner.x()) && lacks(json, "x", "y");
        shape.unsized = std::isnan(size.width()) && lacks(json, "width", "height");
        shape.box = {shape.unplaced ? QPointF() : corner, shape.unsized ? defaultSize(shape.kind) : size};
        return shape;
    }

    Connector readConnector(JsonView json) {
        const End nowhere{.point = {missingNumber, missingNumber}};
        Connector connector{.from = nowhere, .to = nowhere};
        readItem(json, connector, [&](Member& member) {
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
            field(member, "under", connector.under);
            if (member.key == "label")
                warnAt(member.value, FileText::tr(R"(a connector has no "label"; it is kept, but not shown. )"
                                                  R"(Write "labels": [{"text": "…"}])"));
        });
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
        if (end.at && !end.side && hasKey(end.unknown, u"side"))
            end.unknown.append({"at", numberText(*end.at)});
        else if (end.at && !end.side)
            warnAt(json, FileText::tr(R"("at" means nothing without "side" and was ignored)"));
    }

    Via readVia(JsonView json) {
        context_.countDetails();
        Via via;
        readObject(json, via.unknown, [&](Member& member) {
            field(member, "x", via.x);
            field(member, "y", via.y);
        });
        return via;
    }

    Label readLabel(JsonView json) {
        context_.countDetails();
        Label label;
        readObject(json, label.unknown, [&](Member& member) {
            field(member, "text", label.text);
            field(member, "along", label.along, {0, 1});
            field(member, "distance", label.distance, anyShift);
            field(member, "beside", label.beside, anyShift);
            field(member, "offset", label.offset);
            if (member.take("styled"))
                label.styled = readStyledJson(member.value, context_);
            if (member.take("style"))
                label.style = readStyle(member.value);
            field(member, "drawioSource", label.drawioSource);
        });
        dropIfOutdated(label.styled, label.text);
        label.beside = quantized(label.beside);
        label.offset = quantized(label.offset);
        if (label.distance)
            label.distance = quantized(*label.distance);
        return label;
    }

    const QByteArray& text_;
    ReadContext& context_;
    QHash<QString, Image> images_;
    QHash<QString, Drawing> drawings_;
    int pages_ = 0;
    qint64 line_ = 1;
    qsizetype countedTo_ = 0;
};

} // namespace

Diagram readElbow(const QByteArray& utf8, ReadContext& context) {
    return ElbowReader(utf8, context).read();
}

} // namespace elbowroom
