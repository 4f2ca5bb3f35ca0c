#pragma once

#include <QStringList>

// Puts translated texts together with the punctuation of their language.
namespace elbowroom::wording {

/// "a, b, c"
QString list(const QStringList& names);
/// "a; b; c", for parts that may hold commas.
QString clauses(const QStringList& parts);
/// Whole sentences, one after another. Empty ones are left out.
QString paragraph(const QStringList& sentences);
/// With a capital and a full stop.
QString sentence(const QString& clause);
/// "subject: detail"
QString explained(const QString& subject, const QString& detail);

} // namespace elbowroom::wording
