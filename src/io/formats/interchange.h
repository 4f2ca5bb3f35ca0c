#pragma once

#include "io/formats/write_context.h"
#include "model/names.h"

// What the draw.io and Visio formats have in common.
namespace elbowroom {

/// Neither format can curve only the forks of a trunk, so connectors that share an end get round corners.
DrawnPage withRoundedForks(DrawnPage drawn);

/// Both formats give the fill, the line and the text an opacity each. Three that are equal become one.
void joinOpacities(Style& style);

/// The part of `shares` that lies within an image, rounded. Nothing if that is all of the image, or none.
std::optional<QRectF> croppedTo(const QRectF& shares);

/// Where the cells of a table lie on the page, by row. Each row has as many as the table has columns, whose
/// widths follow the lengths of their texts.
QList<QList<QRectF>> cellAreas(const Shape& table);

/// The routing settings as a query string, for an attribute of our own. Empty for the defaults.
QString routingText(const routing::Settings& settings);
routing::Settings routingFrom(const QString& text);

/// An enumerator's name, or a null string if it is unset.
template <class Enum>
QString wordFor(std::optional<Enum> value) {
    return value ? QString::fromUtf8(QByteArrayView(nameOf(*value))) : QString();
}

template <class Enum>
std::optional<Enum> fromWord(const QString& word) {
    return named<Enum>(word.left(100).toStdString());
}

} // namespace elbowroom
