#include "io/formats/elbow/styled_json.h"

#include "io/formats/colour_text.h"
#include "io/formats/elbow/elbow_values.h"
#include "io/formats/json_text.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/limits.h"
#include "model/names.h"

#include <QByteArrayList>

#include <functional>

namespace elbowroom {

template <>
inline constexpr auto namesOf<Script> = wordList("normal", "super", "sub");
template <>
inline constexpr auto namesOf<ListMarker> = wordList("none", "bullet", "number");

namespace {

// Each calls visit(key, field), in the order that the keys are written.

template <class Run, class Visit>
void visitRunKeys(Run& run, Visit visit) {
    visit("text", run.text);
    visit("bold", run.style.bold);
    visit("italic", run.style.italic);
    visit("underline", run.style.underline);
    visit("strikeThrough", run.style.strikeThrough);
    visit("fontColor", run.style.colour);
    visit("highlight", run.style.highlight);
    visit("fontSize", run.style.size);
    visit("fontFamily", run.style.family);
    visit("script", run.style.script);
}

template <class ParagraphType, class Visit>
void visitParagraphKeys(ParagraphType& paragraph, Visit visit) {
    visit("list", paragraph.marker);
    visit("indent", paragraph.indent);
    visit("number", paragraph.number);
    visit("align", paragraph.align);
    visit("ruled", paragraph.ruled);
    visit("runs", paragraph.runs);
}

/// Writes the fields of paragraphs and runs.
struct StyledWriter {
    static QByteArray json(const QString& text) { return jsonString(text); }
    static QByteArray json(bool truth) { return truth ? "true" : "false"; }
    static QByteArray json(int number) { return QByteArray::number(number); }
    static QByteArray json(double number) { return numberText(number); }
    static QByteArray json(Colour colour) { return jsonString(colourText(colour)); }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static QByteArray json(Enum value) {
        return '"' + QByteArrayView(nameOf(value)).toByteArray() + '"';
    }

    template <class Value>
    static QByteArray json(const std::optional<Value>& value) {
        return value ? json(*value) : QByteArray("null");
    }

    template <class Item>
    static QByteArray json(const QList<Item>& items) {
        QByteArrayList parts;
        for (const Item& item : items)
            parts.append(json(item));
        return '[' + parts.join(", ") + ']';
    }

    static QByteArray json(const TextRun& run) {
        if (run.style == RunStyle())
            return json(run.text);
        StyledWriter object;
        visitRunKeys(run, std::ref(object));
        return object.closed(run.style.unknown);
    }

    static QByteArray json(const Paragraph& paragraph) {
        StyledWriter object;
        visitParagraphKeys(paragraph, std::ref(object));
        return object.closed(paragraph.unknown);
    }

    template <class Value>
    void operator()(const char* key, const Value& value) {
        if (value != Value())
            members.append('"' + QByteArray(key) + "\": " + json(value));
    }

    QByteArray closed(const UnknownKeys& unknown) {
        for (const UnknownKey& key : unknown)
            members.append(jsonString(key.name) + ": " + key.json);
        return '{' + members.join(", ") + '}';
    }

    QByteArrayList members;
};

/// Each read() says whether the JSON was a possible value, and otherwise leaves the field alone.
struct StyledReader {
    template <class Value>
    static bool assign(const std::optional<Value>& value, Value& field) {
        field = value.value_or(field);
        return value.has_value();
    }

    static bool read(JsonView json, QString& text) { return assign(json.string(), text); }
    static bool read(JsonView json, bool& truth) { return assign(json.boolean(), truth); }
    static bool read(JsonView json, Colour& colour) {
        return assign(parseColour(json.string().value_or(QString())), colour);
    }

    static bool read(JsonView json, double& size) {
        const double number = json.number().value_or(0);
        return number >= 1 && number <= limits::fontSize && assign({number}, size);
    }

    static bool read(JsonView json, int& count) {
        const double number = json.number().value_or(-1);
        return number >= 0 && number <= 1e6 && assign({static_cast<int>(number)}, count);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static bool read(JsonView json, Enum& value) {
        return assign(namedAsTyped<Enum>(json.string().value_or(QString())), value);
    }

    template <class Value>
    static bool read(JsonView json, std::optional<Value>& field) {
        Value value{};
        const bool possible = read(json, value);
        if (possible)
            field = value;
        return possible;
    }

    template <class Item>
    bool read(JsonView json, QList<Item>& items) {
        json.forEachElement([&](JsonView element) {
            context.countDetails();
            readItem(element, items.emplace_back());
        });
        return json.isArray();
    }

    void readItem(JsonView json, TextRun& run) {
        if (!read(json, run.text))
            readObject(json, run.style.unknown, [&](auto visit) { visitRunKeys(run, visit); });
        run.text.replace(u'\n', u' ');
    }

    void readItem(JsonView json, Paragraph& paragraph) {
        readObject(json, paragraph.unknown, [&](auto visit) { visitParagraphKeys(paragraph, visit); });
    }

    template <class VisitKeys>
    void readObject(JsonView json, UnknownKeys& unknown, VisitKeys visitKeys) {
        json.forEachMember([&](std::string_view name, JsonView value) {
            bool known = false;
            visitKeys(
                [&](const char* key, auto& field) { known |= name == key && this->read(value, field); });
            if (!known) {
                context.countDetails();
                unknown.append({exactText(name), value.normalised()});
            }
        });
    }

    ReadContext& context;
};

} // namespace

QByteArray styledJson(const StyledText& text) {
    return StyledWriter::json(text.paragraphs);
}

StyledText readStyledJson(JsonView list, ReadContext& context) {
    StyledText text;
    StyledReader{context}.read(list, text.paragraphs);
    return text;
}

} // namespace elbowroom
