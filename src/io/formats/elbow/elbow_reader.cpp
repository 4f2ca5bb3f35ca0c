#include "io/formats/elbow/elbow_reader.h"

#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_values.h"
#include "io/formats/ids.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "model/resolved_style.h"

#include <QHash>
#include <QSet>

#include <cmath>

namespace elbowroom {
namespace {

/// Keys that people and programs write in place of ours, each with ours.
constexpr auto mistakenKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    // clang-format off
    {"nodes", "shapes"}, {"vertices", "shapes"}, {"edges", "connectors"}, {"links", "connectors"},
    {"connections", "connectors"}, {"source", "from"}, {"target", "to"}, {"text", "label"}, {"name", "label"},
    {"title", "label"}, {"type", "kind"}, {"shape", "kind"}, {"label", "labels"}, {"text", "labels"},
    {"label", "text"}, {"node", "shape"}, {"id", "shape"}, {"direction", "flow"},
    // clang-format on
});

/// A file without "pages", which has the keys of its only page beside its own.
struct OnePageFile {
    Diagram& diagram;
    Page& page;
    UnknownKeys& unknown;
};

void visitKeys(OnePageFile& file, auto& visit) {
    visitKeys(file.diagram, visit);
    visitKeys(file.page, visit);
}

class ElbowReader {
public:
    ElbowReader(const QByteArray& text, ReadContext& context) : text_(text), context_(context) {}

    Diagram read() {
        const JsonView& root = JsonView::parse(text_);
        checkHeader(root);
        root.forEachMember([&](std::string_view key, const JsonView& value) { readShared(key, value); });
        Diagram diagram;
        if (root.member("pages")) {
            readObject(root, diagram);
        } else {
            Page page{.name = FileText::tr("Page %1").arg(1)};
            OnePageFile file{diagram, page, diagram.unknown};
            readObject(root, file);
            diagram.pages = {page};
        }
        for (Page& page : diagram.pages)
            nameConnectorsByEnds(page.connectors);
        return diagram;
    }

private:
    /// One key of an object. It is the visitor that elbow_keys.h calls for each field that might want it.
    struct Member {
        ElbowReader& reader;
        std::string_view key;
        const JsonView& value;
        bool known = false;
        bool unknownWord = false;
        bool probing = false; ///< It only asks whether the object has such a key.

        void operator()(std::string_view name, auto& field, const KeyRule& rule = {}) {
            known = known || key == name;
            if (key == name && !probing && !value.isNull()) // A null is the same as no key.
                reader.readValue(*this, field, rule);
        }

        /// These keys have been read before the others.
        void sharedTables() {
            known = known || key == "format" || key == "version" || key == "images" || key == "drawings";
        }
    };

    void checkHeader(const JsonView& root) {
        const auto format = root.member("format");
        hasHeader_ = format.has_value();
        const bool hasItems =
            std::ranges::any_of(std::array{"shapes", "connectors", "nodes", "edges"},
                                [&](const char* key) { return root.member(key).has_value(); });
        if (format ? format->string() != "elbowroom" : !hasItems && !root.member("pages"))
            throw FileError(FileText::tr(R"(this JSON is not a diagram: it lacks "format": "elbowroom")"));
        const auto version = root.member("version");
        const double number = version ? version->number().value_or(0) : elbowVersion;
        if (number > elbowVersion) {
            throw FileError(
                FileText::tr("the file is of version %1, and this release reads up to version %2; "
                             "it needs a newer Elbowroom")
                    .arg(QString(numberText(number)), QString::number(elbowVersion)));
        }
        if (number != elbowVersion)
            throw FileError(FileText::tr(R"(the file has no valid "version")"));
        const auto pages = root.member("pages");
        if (pages ? !pages->isArray() : !hasItems)
            throw FileError(FileText::tr(R"(the file has no list of "pages")"));
    }

    [[nodiscard]] qsizetype offsetOf(const JsonView& value) const {
        return value.text().data() - text_.constData();
    }

    void warnAt(const JsonView& value, const QString& warning) {
        // Values come nearly in the order of the text, so few line breaks are counted twice.
        const qsizetype offset = offsetOf(value);
        const qsizetype start = std::min(offset, countedTo_);
        const qint64 breaks = lineAt(QByteArrayView(text_).sliced(start), std::abs(offset - countedTo_)) - 1;
        line_ += offset < countedTo_ ? -breaks : breaks;
        countedTo_ = offset;
        context_.countDetails();
        context_.warn(FileText::tr("line %1: %2").arg(QString::number(line_), warning));
    }

    static QString shown(const JsonView& value) {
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

    template <class Object>
    void readObject(const JsonView& json, Object& object) {
        if (const auto text = HasShorthand<Object> ? decoded<QString>(json) : std::nullopt)
            takeShorthand(*text, object);
        else if (!json.isObject())
            warnAt(json, FileText::tr("%1 is not an object and was ignored").arg(shown(json)));
        QSet<QString> keptWords;
        json.forEachMember([&](std::string_view key, const JsonView& value) {
            Member member{*this, key, value};
            visitKeys(object, member);
            if (member.unknownWord)
                keptWords.insert(exactText(key));
            if (!member.known) {
                context_.countDetails();
                unknownKeysOf(object).append({exactText(key), value.normalised()});
            }
        });
        for (const QString& name : std::as_const(keptWords))
            if (isRepeated(json, name)) // Only one of its values could be written back.
                forgetKey(unknownKeysOf(object), name);
        if (!unknownKeysOf(object).isEmpty())
            readMistakenKeys(json, object);
        finish(json, object);
    }

    static void takeShorthand(const QString& text, auto& object) {
        if constexpr (requires { object.shape; })
            object.shape = text;
        else if constexpr (requires { object.cells; })
            object.cells = {text};
        else if constexpr (requires { object.text; })
            object.text = text;
    }

    /// A file with a header may be older than this leniency, so a key that would change its look is only
    /// kept.
    template <class Object>
    void readMistakenKeys(const JsonView& json, Object& object) {
        QSet<QString> read;
        for (const auto& [written, meant] : mistakenKeys) {
            const QString name = exactText(written);
            const auto value = hasKey(unknownKeysOf(object), name) ? json.member(written) : std::nullopt;
            if (!value || json.member(meant) || read.contains(exactText(meant)))
                continue;
            const bool structural =
                meant == "shapes" || meant == "connectors" || meant == "from" || meant == "to";
            Member member{
                .reader = *this, .key = meant, .value = *value, .probing = hasHeader_ && !structural};
            visitKeys(object, member);
            if (member.known && !member.probing) {
                forgetKey(unknownKeysOf(object), name);
                read.insert(exactText(meant));
                warnAt(*value, FileText::tr("%1 was read as %2").arg(quoted(name), quoted(exactText(meant))));
            } else if (member.known && (written == "text" || written == "label" ||
                                        (written == "type" && !json.member("x")))) {
                warnAt(*value, FileText::tr("%1 means nothing here; it is kept, but not shown. Write %2")
                                   .arg(quoted(name), quoted(exactText(meant))));
            }
        }
    }

    static bool isRepeated(const JsonView& object, const QString& name) {
        qsizetype count = 0;
        object.forEachMember(
            [&](std::string_view key, const JsonView&) { count += exactText(key) == name ? 1 : 0; });
        return count > 1;
    }

    template <class Value>
    void readValue(Member& member, Value& field, const KeyRule& rule) {
        if constexpr (KeyedObject<Value>) {
            readObject(member.value, field);
        } else if (auto value = plainValue<Value>(member, rule)) {
            field = *std::move(value);
        }
    }

    template <class Value>
    void readValue(Member& member, std::optional<Value>& field, const KeyRule& rule) {
        if constexpr (KeyedObject<Value>) {
            readObject(member.value, field.emplace());
        } else if (auto value = plainValue<Value>(member, rule)) {
            field = std::move(value);
        }
    }

    template <KeyedObject Item>
    void readValue(Member& list, QList<Item>& items, const KeyRule& /*rule*/) {
        if (HasShorthand<Item> && list.value.string())
            items.append(readElement<Item>(list.value));
        else if (!list.value.isArray())
            reject(list);
        list.value.forEachElement([&](const JsonView& element) {
            context_.advance(static_cast<double>(offsetOf(element)) / static_cast<double>(text_.size()));
            if (element.isObject() || (HasShorthand<Item> && element.string()))
                items.append(readElement<Item>(element));
            else
                reject({*this, list.key, element});
        });
    }

    void readValue(Member& member, Image& image, const KeyRule& /*rule*/) { lookUp(member, images_, image); }
    void readValue(Member& member, Drawing& drawing, const KeyRule& /*rule*/) {
        lookUp(member, drawings_, drawing);
    }

    /// A value that is no object. Nothing, after a warning, if the JSON is not one of its type.
    template <class Value>
    std::optional<Value> plainValue(Member& member, const KeyRule& rule) {
        member.value.forEachElement([&](const JsonView&) { context_.countDetails(); });
        std::optional<Value> value;
        if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) {
            if (const auto number = member.value.number())
                value = static_cast<Value>(rule.range ? bounded(member, *number, *rule.range) : *number);
        } else {
            value = decoded<Value>(member.value);
        }
        if constexpr (std::is_same_v<Value, QString>) {
            if (const auto lines = rule.lines ? decoded<QStringList>(member.value) : std::nullopt)
                value = lines->join(u'\n');
        }
        if (!value && isWord<Value>(member.value))
            keepUnknown(member);
        else if (!value && std::is_same_v<Value, ItemData>) // A program's own structure is kept as it is.
            member.known = false;
        else if (!value)
            reject(member);
        return value;
    }

    double bounded(const Member& member, double number, NumberRange range) {
        const double result = std::clamp(number, range.least, range.most);
        if (result != number) {
            warnAt(member.value, FileText::tr("%1 was out of range and is now %2")
                                     .arg(quoted(exactText(member.key)), QString(numberText(result))));
        }
        return result;
    }

    template <class Item>
    Item readElement(const JsonView& json) {
        Item item;
        if constexpr (std::is_same_v<Item, Page>) {
            context_.countPage();
            item.name = FileText::tr("Page %1").arg(++pages_);
        } else if constexpr (std::is_same_v<Item, Shape>) {
            context_.countItems();
            item.box = {missingNumber, missingNumber, missingNumber, missingNumber};
        } else if constexpr (std::is_same_v<Item, Connector>) {
            context_.countItems();
            item.from.point = item.to.point = {missingNumber, missingNumber};
        } else { // A figure counts for about as many details as it has points.
            context_.countDetails(1 + (std::is_same_v<Item, Figure> ? std::ssize(json.text()) / 16 : 0));
        }
        readObject(json, item);
        return item;
    }

    /// The images and drawings that shapes refer to, which a file holds after its pages.
    void readShared(std::string_view table, const JsonView& json) {
        if (table != "images" && table != "drawings")
            return;
        json.forEachMember([&](std::string_view key, const JsonView& value) {
            context_.countDetails();
            if (table == "drawings")
                readObject(value, drawings_[exactText(key)] = {});
            else if (const Image image = Image::fromDataUri(value.string().value_or(QString()));
                     !image.isNull())
                images_.insert(exactText(key), image);
        });
    }

    template <class Value>
    void lookUp(Member& member, const QHash<QString, Value>& table, Value& target) {
        if (const auto found = table.find(member.value.string().value_or(QString())); found != table.end())
            target = *found;
        else
            keepUnknown(member);
    }

    /// Whether both keys are absent, which is no fault: such a shape is placed or sized by layout.
    static bool lacks(const JsonView& json, std::string_view first, std::string_view second) {
        return std::ranges::all_of(std::array{json.member(first), json.member(second)},
                                   [](const auto& value) { return !value || value->isNull(); });
    }

    /// Frees the shared values that reading left at their defaults.
    template <class... Value>
    static void releaseDefaults(CopyOnWrite<Value>&... shared) {
        ((shared = *shared), ...);
    }

    // Each finish() settles what depends on several keys of an object.

    static void finish(const JsonView& /*json*/, auto& /*object*/) {}
    static void finish(const JsonView& /*json*/, Drawing& drawing) { drawing = quantized(drawing); }
    static void finish(const JsonView& /*json*/, TextRun& run) { run.text.replace(u'\n', u' '); }

    static void finish(const JsonView& json, Shape& shape) {
        releaseDefaults(shape.style, shape.art, shape.extras);
        if (!shape.styled.styles(shape.label))
            shape.styled = {};
        IdPool rowIds;
        for (TableRow& row : shape.rows)
            row.id = rowIds.take(row.id.isNull() ? row.cells.value(0, "row") : row.id);
        if (!shape.rows.isEmpty() && !json.member("kind"))
            shape.kind = Kind::Table;
        shape.unplaced = std::isnan(shape.box.x()) && lacks(json, "x", "y");
        shape.unsized = std::isnan(shape.box.width()) && lacks(json, "width", "height");
        shape.box = {shape.unplaced ? QPointF() : shape.box.topLeft(),
                     shape.unsized ? defaultSize(shape.kind) : shape.box.size()};
    }

    static void finish(const JsonView& /*json*/, Connector& connector) {
        releaseDefaults(connector.style, connector.extras);
    }

    void finish(const JsonView& json, End& end) {
        if (end.shape)
            end.connector.reset();
        else
            end.row.reset();
        if (end.connector && std::isnan(end.point.x()) && std::isnan(end.point.y()))
            end.point = {};
        if (end.at && !end.side && hasKey(end.unknown, u"side"))
            end.unknown.append({"at", numberText(*end.at)});
        else if (end.at && !end.side)
            warnAt(json, FileText::tr(R"("at" means nothing without "side" and was ignored)"));
    }

    static void finish(const JsonView& /*json*/, Label& label) {
        releaseDefaults(label.style);
        if (!label.styled.styles(label.text))
            label.styled = {};
        label.beside = quantized(label.beside);
        label.offset = quantized(label.offset);
        if (label.distance)
            label.distance = quantized(*label.distance);
    }

    const QByteArray& text_;
    ReadContext& context_;
    QHash<QString, Image> images_;
    QHash<QString, Drawing> drawings_;
    bool hasHeader_ = false;
    int pages_ = 0;
    qint64 line_ = 1;
    qsizetype countedTo_ = 0;
};

} // namespace

Diagram readElbow(const QByteArray& utf8, ReadContext& context) {
    return ElbowReader(utf8, context).read();
}

} // namespace elbowroom
