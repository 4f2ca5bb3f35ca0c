#include "formats/drawio/cell_style.h"

#include "formats/colour_text.h"
#include "formats/json_text.h"

#include <QHash>

#include <cmath>

namespace elbowroom::drawio {
namespace {

/// Only the values that make a difference to an import.
QHash<QString, QString> styleSheet() {
    const QString bare = "fillColor=none;strokeColor=none;verticalAlign=top;";
    const QString captioned = "verticalLabelPosition=bottom;";
    QHash<QString, QString> sheet{{"text", "shape=text;align=left;" + bare},
                                  {"edgeLabel", "shape=text;align=left;fontSize=11;" + bare},
                                  {"group", bare},
                                  {"label", "fontStyle=1;align=left;rounded=1"},
                                  {"icon", "rounded=1;" + captioned},
                                  {"swimlane", "shape=swimlane;fontStyle=1;startSize=23"},
                                  {"line", "shape=line;verticalAlign=top"},
                                  {"image", "shape=image;" + captioned},
                                  {"roundImage", "shape=image;perimeter=ellipsePerimeter;" + captioned},
                                  {"rhombusImage", "shape=image;perimeter=rhombusPerimeter;" + captioned}};
    for (const char* shape : {"ellipse", "rhombus", "triangle"})
        sheet.insert(shape, QStringLiteral("shape=%1;perimeter=%1Perimeter").arg(shape));
    for (const QString entry : {"gray f5f5f5 666666", "blue dae8fc 6c8ebf", "green d5e8d4 82b366",
                                "turquoise d5e8d4 6a9153", "yellow fff2cc d6b656", "orange ffcd28 d79b00",
                                "red f8cecc b85450", "pink e6d0de 996185", "purple e1d5e7 9673a6"}) {
        const QStringList words = entry.split(u' ');
        sheet[words[0]] = QStringLiteral("fillColor=#%1;strokeColor=#%2").arg(words[1], words[2]);
        sheet.insert("plain-" + words[0], sheet.value(words[0]));
    }
    return sheet;
}

} // namespace

CellStyle::CellStyle(QStringView text) {
    static const QHash<QString, QString> sheet = styleSheet();
    int partsLeft = 500; // Far more than any real style has.
    for (const QStringView part : text.tokenize(u';', Qt::SkipEmptyParts)) {
        if (partsLeft-- == 0)
            break;
        if (const qsizetype equals = part.indexOf(u'='); equals >= 0) {
            values_.insert(part.first(equals).trimmed().toString(), part.sliced(equals + 1).toString());
        } else {
            names_.append(part.trimmed().toString());
            implied_.insert(CellStyle(sheet.value(names_.constLast())).values_);
        }
    }
}

QString CellStyle::text() const {
    QString result;
    for (const QString& name : names_)
        result += name + u';';
    for (const auto& [key, content] : values_.asKeyValueRange())
        result += key + u'=' + content + u';';
    return result;
}

QString CellStyle::value(const QString& key) const {
    const QString found = values_.value(key, implied_.value(key));
    return found == u"default" ? QString() : found;
}

std::optional<double> CellStyle::number(const QString& key) const {
    bool valid = false;
    const double found = value(key).toDouble(&valid);
    return valid && std::isfinite(found) ? std::optional(found) : std::nullopt;
}

bool CellStyle::flag(const QString& key, bool usual) const {
    const QString found = value(key);
    return found.isEmpty() ? usual : found != u"0" && found != u"false";
}

std::optional<Colour> CellStyle::colour(const QString& key) const {
    const QString found = value(key);
    return found.isEmpty() ? std::nullopt : parseColour(found);
}

QString CellStyle::shape() const {
    const QString found = value("shape");
    if (found.startsWith(u"stencil("))
        return "stencil";
    return found.isEmpty() ? "rectangle" : found;
}

void CellStyle::set(const QString& key, const QString& value) {
    values_.insert(key, QString(value).remove(u';'));
}

void CellStyle::set(const QString& key, double number) {
    values_.insert(key, numberText(number));
}

} // namespace elbowroom::drawio
