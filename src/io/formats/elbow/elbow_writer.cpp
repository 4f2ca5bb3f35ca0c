#include "io/formats/elbow/elbow_writer.h"

#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_values.h"
#include "io/formats/file_roles.h"

#include <QVarLengthArray>

namespace elbowroom {
namespace {

/// The images and drawings that shapes refer to, by key, as JSON.
struct SharedTables {
    QMap<QString, QByteArray> images;
    QMap<QString, QByteArray> drawings;
};

/// Appends one JSON object to a text. It is the visitor that elbow_keys.h calls for each key.
class ObjectWriter {
public:
    ObjectWriter(QByteArray& out, SharedTables& shared) : out_(out), shared_(shared) { out_.append('{'); }

    template <class Object>
    void writeKeys(const Object& object) {
        visitKeys(object, *this);
        const int indent = std::is_same_v<Object, Page> ? 3 : std::is_same_v<Object, Diagram> ? 1 : 0;
        for (const UnknownKey& member : unknownKeysOf(object)) {
            // An unknown word gives way to what has been chosen since.
            if (std::ranges::none_of(written_,
                                     [&](const char* key) { return member.name == QLatin1String(key); }))
                startMember(indent).append(jsonString(member.name)).append(": ").append(member.json);
        }
        out_.append('}');
    }

    template <class Value>
    void operator()(const char* key, const Value& value, const KeyRule& rule = {}) {
        static const Value empty{};
        if (rule.written ? !*rule.written || (Optional<Value> && value == empty) : value == empty)
            return;
        written_.append(key);
        startMember(rule.indent).append('"').append(key).append("\": ");
        write(value, rule);
    }

    void sharedTables() {
        for (const auto& [key, table] :
             {std::pair("drawings", shared_.drawings), {"images", shared_.images}}) {
            QByteArrayList entries;
            for (const auto& [name, json] : table.asKeyValueRange())
                entries.append("\n  " + jsonString(name) + ": " + json);
            if (!entries.isEmpty())
                startMember(1)
                    .append('"')
                    .append(key)
                    .append("\": {")
                    .append(entries.join(','))
                    .append("\n }");
        }
    }

private:
    QByteArray& startMember(int indent) {
        if (std::exchange(empty_, false))
            return out_;
        return indent > 0 ? out_.append(",\n").append(indent, ' ') : out_.append(", ");
    }

    template <class Value>
    void write(const Value& value, const KeyRule& rule) {
        if constexpr (Optional<Value>)
            write(*value, rule);
        else if constexpr (KeyedObject<Value>)
            ObjectWriter(out_, shared_).writeKeys(value);
        else
            out_.append(encoded(value));
    }

    template <class Item>
    void write(const QList<Item>& items, const KeyRule& rule) {
        out_.append('[');
        for (const Item& item : items) {
            const bool first = &item == items.data();
            if (rule.indent > 0)
                out_.append(first ? "\n" : ",\n").append(rule.indent + 1, ' ');
            else if (!first)
                out_.append(", ");
            write(item, {});
        }
        // The bracket has a line of its own, so that adding an item changes as little as possible.
        if (rule.indent > 0 && !items.isEmpty())
            out_.append('\n').append(rule.indent, ' ');
        out_.append(']');
    }

    void write(double number, const KeyRule& rule) {
        out_.append(encoded(rule.rounded ? quantized(number) : number));
    }

    void write(const QString& text, const KeyRule& rule) {
        if (rule.lines)
            write(text.split(u'\n'), rule);
        else
            out_.append(jsonString(text));
    }

    void write(const TextRun& run, const KeyRule& rule) {
        if (run.style == RunStyle())
            write(run.text, rule);
        else
            ObjectWriter(out_, shared_).writeKeys(run);
    }

    void write(const Drawing& drawing, const KeyRule& rule) {
        QByteArray json;
        ObjectWriter(json, shared_).writeKeys(drawing);
        write(shared_.drawings.insert(contentKey(json), json).key(), rule);
    }

    void write(const Image& image, const KeyRule& rule) {
        if (!shared_.images.contains(image.key()))
            shared_.images.insert(image.key(), '"' + image.dataUri() + '"');
        write(image.key(), rule);
    }

    QByteArray& out_;
    SharedTables& shared_;
    QVarLengthArray<const char*, 32> written_;
    bool empty_ = true;
};

} // namespace

QByteArray writeElbow(const Diagram& diagram) {
    QByteArray out;
    SharedTables shared;
    ObjectWriter root(out, shared);
    root("format", QStringLiteral("elbowroom"));
    root("version", elbowVersion);
    const Diagram marked = withPlainContainersMarked(diagram);
    root.writeKeys(marked);
    return out.append('\n');
}

} // namespace elbowroom
