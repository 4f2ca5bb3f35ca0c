#include "io/formats/visio/xml_output.h"

#include <cmath>

namespace elbowroom::visio {
namespace {

QString fitForXml(const QString& text) {
    QString fit;
    for (const uint code : text.toUcs4()) {
        if ((code >= 0x20 || code == '\n' || code == '\t') && code != 0xfffe && code != 0xffff)
            fit += QChar::fromUcs4(code);
    }
    return fit;
}

} // namespace

/// Formulas take no exponents.
QString Value::decimal(double number) {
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

void XmlOutput::text(const QString& characters) {
    writer_.writeCharacters(fitForXml(characters));
}

void XmlOutput::cells(Attributes namesAndValues) {
    for (const auto& [name, value] : namesAndValues)
        cell(name, value);
}

QByteArray XmlOutput::finish() {
    writer_.writeEndDocument();
    return bytes_;
}

} // namespace elbowroom::visio
