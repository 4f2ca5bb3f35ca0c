#include "io/formats/xml_output.h"

#include <cmath>

namespace elbowroom {

QString fitForXml(QString text) {
    constexpr char16_t controlPictures = 0x2400;
    for (QChar& character : text) {
        if (character < u' ' && character != u'\n' && character != u'\t' && character != u'\r')
            character = QChar(controlPictures + character.unicode());
        else if (character.unicode() >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString quotedAttribute(const QString& value, QChar quote) {
    QString escaped = fitForXml(value).toHtmlEscaped();
    if (quote == u'\'')
        escaped.replace(quote, "&apos;");
    return quote + escaped.replace(u'\n', "&#xa;").replace(u'\r', "&#xd;").replace(u'\t', "&#x9;") + quote;
}

/// Formulas take no exponents.
QString XmlValue::decimal(double number) {
    QString digits = QString::number(std::isfinite(number) && std::abs(number) > 1e-8 ? number : 0, 'f', 8);
    while (digits.endsWith(u'0'))
        digits.chop(1);
    return digits.endsWith(u'.') ? digits.chopped(1) : digits;
}

void XmlOutput::start(const char* name, Attributes attributes) {
    writer_.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        if (!value.text.isNull())
            writer_.writeAttribute(key, fitForXml(value.text));
    }
}

XmlOutput::XmlOutput(const char* root, Attributes attributes) {
    writer_.writeStartDocument();
    start(root, attributes);
}

void XmlOutput::cells(Attributes namesAndValues) {
    for (const auto& [name, value] : namesAndValues)
        cell(name, value);
}

QByteArray XmlOutput::finish() {
    writer_.writeEndDocument();
    return bytes_;
}

} // namespace elbowroom
