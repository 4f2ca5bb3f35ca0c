#pragma once

// How each type of value is spelled in a .elbow file: decoded() reads what encoded() writes.

#include "io/formats/colour_text.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"
#include "io/formats/text_encoding.h"
#include "model/names.h"
#include "model/quantize.h"

#include <QByteArrayList>
#include <QMarginsF>

namespace elbowroom {

template <>
inline constexpr auto namesOf<Script> = wordList("normal", "super", "sub");
template <>
inline constexpr auto namesOf<ListMarker> = wordList("none", "bullet", "number");

template <class Value>
concept Word = std::is_enum_v<Value>;

template <class Value>
concept Listed = std::is_same_v<Value, QList<typename Value::value_type>>;

template <class Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;

/// A value that is written as a list of so many numbers.
template <class Value>
inline constexpr qsizetype numbersIn =
    std::is_same_v<Value, QPointF> || std::is_same_v<Value, QSizeF>     ? 2
    : std::is_same_v<Value, QRectF> || std::is_same_v<Value, QMarginsF> ? 4
                                                                        : 0;

/// In any letter case, and with spaces round it.
template <Word Value>
std::optional<Value> namedAsTyped(QStringView word) {
    const auto search = [&](const auto& entries, auto name) -> std::optional<Value> {
        const auto found = std::ranges::find_if(
            entries,
            [&](std::string_view known) {
                return word.trimmed().compare(QLatin1StringView(known.data(), std::ssize(known)),
                                              Qt::CaseInsensitive) == 0;
            },
            name);
        return found == entries.end() ? std::nullopt
                                      : std::optional(static_cast<Value>(found - entries.begin()));
    };
    if constexpr (std::is_same_v<Value, Kind>)
        return search(shapeTypes(), &ShapeType::name);
    else
        return search(namesOf<Value>, std::identity());
}

inline std::optional<ItemData> decodedData(const JsonView& json) {
    std::optional<ItemData> data = json.isObject() ? std::optional(ItemData()) : std::nullopt;
    json.forEachMember([&](std::string_view name, const JsonView& value) {
        if (const auto text = value.string(); text && data)
            data->insert(exactText(name), *text);
        else
            data.reset();
    });
    return data;
}

/// The value as a `Value`, if it is one.
template <class Value>
std::optional<Value> decoded(const JsonView& json) {
    const auto word = [&] { return json.string().value_or(QString()); };
    if constexpr (std::is_same_v<Value, double>) {
        return json.number();
    } else if constexpr (std::is_same_v<Value, bool>) {
        return json.boolean();
    } else if constexpr (std::is_same_v<Value, QString>) { // Programs often write ids as numbers.
        return json.number() ? exactText(json.text()) : json.string();
    } else if constexpr (std::is_same_v<Value, Colour>) {
        return parseColour(word());
    } else if constexpr (std::is_same_v<Value, Path>) {
        return json.string() ? parsePath(word().toStdString()) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Paint>) {
        if (const auto ink = decoded<Ink>(json))
            return *ink;
        return decoded<Colour>(json);
    } else if constexpr (std::is_same_v<Value, ItemData>) {
        return decodedData(json);
    } else if constexpr (Word<Value>) {
        return namedAsTyped<Value>(word());
    } else if constexpr (Listed<Value>) {
        std::optional<Value> list = json.isArray() ? std::optional(Value()) : std::nullopt;
        json.forEachElement([&](const JsonView& element) {
            if (const auto item = decoded<typename Value::value_type>(element); item && list)
                list->append(*item);
            else
                list.reset();
        });
        return list;
    } else {
        const QList<double> n = decoded<QList<double>>(json).value_or(QList<double>());
        if (n.size() != numbersIn<Value>)
            return std::nullopt;
        if constexpr (numbersIn<Value> == 2)
            return Value(n[0], n[1]);
        else
            return Value(n[0], n[1], n[2], n[3]);
    }
}

/// Whether the JSON has the form of a `Value` that is a word or a list of them, known or not.
template <class Value>
bool isWord(const JsonView& json) {
    if constexpr (Listed<Value>)
        return Word<typename Value::value_type> && json.isArray();
    else
        return Word<Value> && json.string();
}

template <class Value>
QByteArray encoded(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<Value, float>) {
        return numberText(widened(value));
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return numberText(value);
    } else if constexpr (std::is_same_v<Value, QString>) {
        return jsonString(value);
    } else if constexpr (std::is_same_v<Value, Colour>) {
        return jsonString(colourText(value));
    } else if constexpr (std::is_same_v<Value, Path>) {
        return '"' + pathText(value) + '"';
    } else if constexpr (std::is_same_v<Value, Paint>) {
        return std::visit([](auto paint) { return encoded(paint); }, value);
    } else if constexpr (std::is_same_v<Value, ItemData>) {
        QByteArrayList members;
        for (const auto& [name, text] : value.asKeyValueRange())
            members.append(jsonString(name) + ": " + jsonString(text));
        return '{' + members.join(", ") + '}';
    } else if constexpr (Word<Value>) {
        return '"' + QByteArrayView(nameOf(value)).toByteArray() + '"';
    } else if constexpr (Listed<Value>) {
        QByteArrayList parts;
        for (const auto& item : value)
            parts.append(encoded(item));
        return '[' + parts.join(", ") + ']';
    } else if constexpr (std::is_same_v<Value, QPointF>) {
        return encoded(QList{quantized(value.x()), quantized(value.y())});
    } else if constexpr (std::is_same_v<Value, QSizeF>) {
        return encoded(QList{quantized(value.width()), quantized(value.height())});
    } else if constexpr (std::is_same_v<Value, QRectF>) {
        return encoded(QList{value.x(), value.y(), value.width(), value.height()});
    } else {
        return encoded(QList{value.left(), value.top(), value.right(), value.bottom()});
    }
}

} // namespace elbowroom
