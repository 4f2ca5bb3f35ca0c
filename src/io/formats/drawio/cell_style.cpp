#include "io/formats/drawio/cell_style.h"

#include "io/formats/colour_text.h"
#include "io/formats/json_text.h"

#include <algorithm>
#include <cmath>

namespace elbowroom::drawio {
namespace {

/// Only the values that make a difference to an import.
QHash<QString, QString> styleSheet() {
    const QString bare = "fillColor=none;gradientColor=none;strokeColor=none;verticalAlign=top;";
    const QString backed = "labelBackgroundColor=default;";
    const QString captioned = backed + "verticalLabelPosition=bottom;verticalAlign=top;";
    QHash<QString, QString> sheet{
        {"text", bare + "align=left"},
        {"edgeLabel", bare + backed + "align=left;fontSize=11"},
        {"group", bare},
        {"label",
         "fontStyle=1;align=left;verticalAlign=middle;spacingLeft=52;imageWidth=42;imageHeight=42;rounded=1"},
        {"icon",
         captioned + "imageAlign=center;spacing=0;spacingTop=6;imageWidth=48;imageHeight=48;rounded=1"},
        {"swimlane", "shape=swimlane;fontSize=12;fontStyle=1;startSize=23"},
        {"line", backed + "shape=line;strokeWidth=4;verticalAlign=top;spacingTop=8"},
        {"image", captioned + "shape=image"},
        {"roundImage", captioned + "shape=image;perimeter=ellipsePerimeter"},
        {"rhombusImage", captioned + "shape=image;perimeter=rhombusPerimeter"},
        {"arrow", "shape=arrow;edgeStyle=none;fillColor=default"},
        {"fancy", "shadow=1"}};
    for (const char* shape : {"ellipse", "rhombus", "triangle"})
        sheet.insert(shape, QStringLiteral("shape=%1;perimeter=%1Perimeter").arg(shape));
    for (const QString entry :
         {"gray f5f5f5 b3b3b3 666666", "blue dae8fc 7ea6e0 6c8ebf", "green d5e8d4 97d077 82b366",
          "turquoise d5e8d4 67ab9f 6a9153", "yellow fff2cc ffd966 d6b656", "orange ffcd28 ffa500 d79b00",
          "red f8cecc ea6b66 b85450", "pink e6d0de b5739d 996185", "purple e1d5e7 8c6c9c 9673a6"}) {
        const QStringList words = entry.split(u' ');
        const QString colours = QStringLiteral("fillColor=#%1;gradientColor=#%2;strokeColor=#%3")
                                    .arg(words[1], words[2], words[3]);
        sheet.insert("plain-" + words[0], colours);
        sheet.insert(words[0], colours + ";shadow=1");
    }
    return sheet;
}

bool setsKey(QStringView part, QStringView key) {
    return part.startsWith(key) && part.sliced(key.size()).startsWith(u'=');
}

} // namespace

CellStyle::CellStyle(QStringView text) {
    constexpr qsizetype mostParts = 500; // Far more than any real style has. The rest stays one part.
    for (qsizetype end = 0; parts_.size() < mostParts && (end = text.indexOf(u';')) >= 0;) {
        parts_.append(text.first(end).toString());
        text = text.sliced(end + 1);
    }
    parts_.append(text.toString());
    for (const QString& part : std::as_const(parts_))
        apply(part);
}

void CellStyle::apply(QStringView part) {
    static const QHash<QString, QString> sheet = styleSheet();
    if (const qsizetype equals = part.indexOf(u'='); equals >= 0)
        values_.insert(part.first(equals).toString(), part.sliced(equals + 1).toString());
    else if (const auto named = sheet.constFind(part.toString()); named != sheet.cend())
        values_.insert(CellStyle(*named).values_);
}

std::optional<double> CellStyle::number(const QString& key) const {
    bool valid = false;
    const double found = value(key).toDouble(&valid);
    return valid && std::isfinite(found) ? std::optional(found) : std::nullopt;
}

bool CellStyle::flag(const QString& key, bool usual) const {
    const QString found = value(key);
    return found.isEmpty() || found == u"default" ? usual
                                                  : found != u"0" && found != u"false" && found != u"none";
}

std::optional<Colour> CellStyle::colour(const QString& key) const {
    const QString found = value(key);
    return found.isEmpty() ? std::nullopt : parseColour(found);
}

QString CellStyle::shape() const {
    const QString found = value("shape");
    if (found.startsWith(u"stencil("))
        return "stencil";
    return found.isEmpty() || found == u"none" ? "rectangle" : found;
}

int CellStyle::quarterTurns() const {
    const QString direction = value("direction");
    return direction == u"south" ? 1 : direction == u"west" ? 2 : direction == u"north" ? 3 : 0;
}

void CellStyle::set(const QString& key, const QString& value) {
    const QString part = key + u'=' + QString(value).remove(u';');
    // In its old place, unless a later name would override it there.
    const auto last = std::find_if(parts_.rbegin(), parts_.rend(), [&](const QString& other) {
        return setsKey(other, key) || (!other.contains(u'=') && CellStyle(other).values_.contains(key));
    });
    if (last != parts_.rend() && setsKey(*last, key)) {
        *last = part;
    } else {
        parts_.removeIf([&](const QString& other) { return setsKey(other, key); });
        parts_.insert(parts_.size() - (!parts_.isEmpty() && parts_.last().isEmpty() ? 1 : 0), part);
    }
    apply(part);
}

void CellStyle::set(const QString& key, double number) {
    set(key, numberText(number));
}

void CellStyle::update(const QString& key, const QString& value) {
    if (values_.value(key) != value)
        value.isEmpty() ? remove(key) : set(key, value);
}

void CellStyle::remove(const QString& key) {
    parts_.removeIf([&](const QString& part) { return setsKey(part, key); });
    values_.remove(key);
}

} // namespace elbowroom::drawio
