#include "io/formats/elbow/elbow_schema.h"

#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_values.h"

#include <nlohmann/json.hpp>

namespace elbowroom {
namespace {

using Schema = nlohmann::ordered_json;

Schema schemaOfType(const char* type) {
    return Schema::object({{"type", type}});
}

Schema schemaOfEither(const Schema& one, const Schema& other) {
    return Schema::object({{"anyOf", Schema::array({one, other})}});
}

Schema schemaOfList(const Schema& items) {
    return Schema::object({{"type", "array"}, {"items", items}});
}

template <Word Value>
Schema schemaOfWord() {
    Schema words = Schema::array();
    if constexpr (std::is_same_v<Value, Kind>) {
        for (const ShapeType& type : shapeTypes())
            words.push_back(type.name);
    } else {
        words = namesOf<Value>;
    }
    return Schema::object({{"enum", words}});
}

/// Collects the properties of one object. It is the visitor that elbow_keys.h calls for each key.
struct SchemaBuilder {
    Schema& definitions;
    Schema properties = Schema::object();

    template <class Value>
    void operator()(const char* key, const Value& /*value*/, const KeyRule& rule = {}) {
        Schema schema = rule.lines ? schemaOfList(schemaOfType("string")) : of<Value>();
        if (rule.range)
            schema.update({{"minimum", rule.range->least}, {"maximum", rule.range->most}});
        properties[key] = schema;
    }

    void sharedTables() {
        properties["drawings"] = {{"type", "object"}, {"additionalProperties", ofObject<Drawing>()}};
        properties["images"] = {{"type", "object"}, {"additionalProperties", schemaOfType("string")}};
    }

    template <class Object>
    Schema ofObject() {
        SchemaBuilder inner{definitions};
        const Object object{};
        visitKeys(object, inner);
        Schema schema = Schema::object({{"type", "object"}, {"properties", inner.properties}});
        if constexpr (std::is_same_v<Object, Connector>)
            schema["required"] = Schema::array({"from", "to"});
        else if constexpr (std::is_same_v<Object, Shape>)
            schema["required"] = Schema::array({"id"});
        else if constexpr (HasShorthand<Object>)
            return schemaOfEither(schemaOfType("string"), schema);
        return schema;
    }

    /// An object that occurs in several places is defined once.
    template <class Object>
    Schema shared(const std::string& name) {
        if (!definitions.contains(name)) {
            const Schema schema = ofObject<Object>();
            definitions[name] = schema;
        }
        return Schema::object({{"$ref", "#/$defs/" + name}});
    }

    template <class Value>
    Schema of() {
        if constexpr (Optional<Value>)
            return of<typename Value::value_type>();
        else if constexpr (std::is_same_v<Value, Style>)
            return shared<Value>("style");
        else if constexpr (std::is_same_v<Value, Shape> || std::is_same_v<Value, Connector>)
            return shared<Value>(std::is_same_v<Value, Shape> ? "shape" : "connector");
        else if constexpr (std::is_same_v<Value, End> || std::is_same_v<Value, Paragraph>)
            return shared<Value>(std::is_same_v<Value, End> ? "end" : "paragraph");
        else if constexpr (KeyedObject<Value> && !std::is_same_v<Value, Drawing>)
            return ofObject<Value>();
        else if constexpr (Listed<Value>)
            return schemaOfList(of<typename Value::value_type>());
        else if constexpr (Word<Value>)
            return schemaOfWord<Value>();
        else if constexpr (std::is_arithmetic_v<Value>)
            return schemaOfType(std::is_same_v<Value, bool> ? "boolean" : "number");
        else if constexpr (std::is_same_v<Value, ItemData>)
            return {{"type", "object"}, {"additionalProperties", schemaOfType("string")}};
        else if constexpr (std::is_same_v<Value, Colour>)
            return {{"type", "string"}, {"description", "#rrggbb, another CSS colour, or none"}};
        else if constexpr (numbersIn<Value> > 0)
            return {{"type", "array"},
                    {"items", schemaOfType("number")},
                    {"minItems", numbersIn<Value>},
                    {"maxItems", numbersIn<Value>}};
        else
            return schemaOfType("string");
    }
};

} // namespace

QByteArray elbowSchema() {
    Schema definitions = Schema::object();
    SchemaBuilder root{definitions};
    root.properties["format"] = Schema::object({{"const", "elbowroom"}});
    root.properties["version"] = Schema::object({{"const", elbowVersion}});
    const Diagram diagram;
    visitKeys(diagram, root);
    const Page page;
    visitKeys(page, root);
    const Schema schema{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "Elbowroom diagram"},
        {"description",
         "A diagram without \"pages\" is one page, and has a page's keys. "
         "Shapes without \"x\" and \"y\" are laid out, and those without a size fit their text."},
        {"type", "object"},
        {"properties", root.properties},
        {"$defs", definitions}};
    return QByteArray::fromStdString(schema.dump(1) + '\n');
}

} // namespace elbowroom
