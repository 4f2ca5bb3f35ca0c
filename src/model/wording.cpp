#include "model/wording.h"

#include <QCoreApplication>

namespace elbowroom::wording {

QString list(const QStringList& names) {
    return names.join(QCoreApplication::translate("Wording", ", ", "between names"));
}

QString clauses(const QStringList& parts) {
    return parts.join(QCoreApplication::translate("Wording", "; ", "between clauses"));
}

QString paragraph(const QStringList& sentences) {
    QString text;
    for (const QString& next : sentences)
        text = text.isEmpty() || next.isEmpty()
                   ? text + next
                   : QCoreApplication::translate("Wording", "%1 %2", "two sentences").arg(text, next);
    return text;
}

QString sentence(const QString& clause) {
    return QCoreApplication::translate("Wording", "%1.").arg(clause.left(1).toUpper() + clause.mid(1));
}

QString explained(const QString& subject, const QString& detail) {
    return QCoreApplication::translate("Wording", "%1: %2").arg(subject, detail);
}

} // namespace elbowroom::wording
