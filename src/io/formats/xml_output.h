#pragma once

#include <QScopeGuard>
#include <QString>
#include <QXmlStreamWriter>

namespace elbowroom {

/// XML has no way to hold most control characters, so they become the pictures of themselves.
QString fitForXml(QString text);
/// The value of an attribute, escaped and in its quotes.
QString quotedAttribute(const QString& value, QChar quote = u'"');

/// Text or a number, as an attribute holds it.
struct XmlValue {
    QString text;

    // NOLINTBEGIN(google-explicit-constructor): it stands for what it is made from.
    XmlValue() = default;
    XmlValue(QString string) : text(std::move(string)) {}
    XmlValue(const char* string) : text(QString::fromUtf8(string)) {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    XmlValue(Number number) : text(decimal(static_cast<double>(number))) {}
    // NOLINTEND(google-explicit-constructor)

private:
    static QString decimal(double number);
};

/// Writes one XML document. Attributes with a null value are left out.
class XmlOutput {
public:
    using Attributes = std::initializer_list<std::pair<const char*, XmlValue>>;

    XmlOutput(const char* root, Attributes attributes);

    /// The element ends when the result does.
    [[nodiscard]] auto open(const char* name, Attributes attributes = {}) {
        start(name, attributes);
        return qScopeGuard([this] { writer_.writeEndElement(); });
    }
    void empty(const char* name, Attributes attributes = {}) { const auto element = open(name, attributes); }
    void text(const QString& characters) { writer_.writeCharacters(fitForXml(characters)); }

    /// A cell of a ShapeSheet.
    void cell(const char* name, const XmlValue& value, const QString& formula = {}) {
        empty("Cell", {{"N", name}, {"V", value.text.isNull() ? "" : value}, {"F", formula}});
    }
    void cells(Attributes namesAndValues);

    /// Ends all open elements.
    QByteArray finish();

private:
    void start(const char* name, Attributes attributes);

    QByteArray bytes_;
    QXmlStreamWriter writer_{&bytes_};
};

} // namespace elbowroom
