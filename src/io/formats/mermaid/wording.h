#pragma once

// The pieces of Mermaid text that stand for the parts of a page. Two values with the same words are
// the same to Mermaid.

#include "model/diagram.h"

#include <QStringList>

namespace elbowroom::mermaid {

inline constexpr QStringView indentStep = u"    ";

QString directionWord(Flow flow);
/// Within a subgraph, Mermaid 11.12 takes TB but not TD.
QString directionStatement(Flow flow);

/// In quotes.
QString labelWords(const Shape& shape);
/// In quotes; empty if it has no label. Several labels become the lines of one.
QString labelWords(const Connector& connector);

/// What follows a node's id, as in {"Paid?"}, or a subgraph's.
QString formWords(const Shape& shape);
/// Such as -.-> for a `length` of 1.
QString arrowWords(const Connector& connector, int length = 1);
/// The arrow with its label.
QString linkWords(const Connector& connector, int length = 1);

/// CSS declarations, each as "name:value", for what is set and is not already told by an arrow.
QStringList declarationsOf(const Shape& shape);
QStringList declarationsOf(const Connector& connector);
/// The same for every property, set or not, so that all lists of one type of item pair up.
QStringList drawnDeclarationsOf(const Shape& shape);
QStringList drawnDeclarationsOf(const Connector& connector);
/// Commas and semicolons part declarations, except within a colour's brackets.
QList<QStringView> declarationsIn(QStringView css);
/// The name and the value.
std::pair<QString, QString> splitDeclaration(QStringView declaration);

// Whole statements, or nothing where there is nothing to say.

QString clickStatement(const Shape& shape);
QString titleEntry(const QString& title);
QString accessibleTitleStatement(const Page& page);
QString descriptionStatement(const Page& page);

inline QStringList indented(QStringList lines) {
    for (QString& line : lines)
        line.prepend(indentStep);
    return lines;
}

} // namespace elbowroom::mermaid
