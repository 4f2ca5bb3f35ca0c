#pragma once

#include <QScopeGuard>
#include <QString>
#include <QXmlStreamWriter>

namespace elbowroom::visio {

/// Text or a number, as an attribute holds it.
struct Value {
    QString text;

    // NOLINTBEGIN(google-explicit-constructor): it stands for what it is made from.
    Value() = default;
    Value(QString string) : text(std::move(string)) {}
    Value(const char* string) : text(QString::fromUtf8(string)) {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Value(Number number) : text(decimal(static_cast<double>(number))) {}
    // NOLINTEND(google-explicit-constructor)

private:
    static QString decimal(double number);
};

/// Writes one XML part. Characters that XML cannot hold are left out, and so are attributes with a null
/// value.
class XmlOutput {
public:
    using Attributes = std::initializer_list<std::pair<const char*, Value>>;

    XmlOutput() { writer_.writeStartDocument(); }

    /// The element ends when the result does.
    [[nodiscard]] auto open(const char* name, Attributes attributes = {}) {
        start(name, attributes);
        return qScopeGuard([this] { writer_.writeEndElement(); });
    }
    void empty(const char* name, Attributes attributes = {}) { const auto element = open(name, attributes); }
    void text(const QString& characters);

    /// A cell of a ShapeSheet.
    void cell(const char* name, const Value& value, const QString& formula = {}) {
        empty("Cell", {{"N", name}, {"V", value.text.isNull() ? "" : value}, {"F", formula}});
    }
    void cells(Attributes namesAndValues);

    QByteArray finish();

private:
    void start(const char* name, Attributes attributes);

    QByteArray bytes_;
    QXmlStreamWriter writer_{&bytes_};
};

} // namespace elbowroom::visio
