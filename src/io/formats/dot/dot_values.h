#pragma once

// What the values of DOT's attributes stand for.

#include "model/diagram.h"

#include <QHash>

namespace elbowroom::dot {

/// Nothing for a shape that we have no kind for.
std::optional<Kind> kindOfShape(const QString& shape);
QString shapeOfKind(Kind kind);
Arrow arrowOfName(const QString& name);
QString nameOfArrow(Arrow arrow);

/// Reads X11 names, #rrggbb with or without alpha, and "H S V". Of a list it takes the first.
std::optional<Colour> colourOf(const QString& value);

/// A label's text, with its line breaks and entities understood. `names` has the values of \N, \G and so on.
QString plainLabel(QStringView label, const QHash<QChar, QString>& names);
StyledText htmlLabel(QString html);

/// A record label or an HTML table.
struct Fields {
    QString title;
    QList<TableRow> rows;
    QHash<QString, QString> rowOfPort;
};
Fields recordFields(QStringView label, const QHash<QChar, QString>& names);
/// Nothing unless the label is one table with no other inside it.
std::optional<Fields> tableFields(const QString& html);

} // namespace elbowroom::dot
