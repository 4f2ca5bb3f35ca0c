#pragma once

#include <QRegularExpression>

namespace elbowroom {

/// Copies `text`, with what `replace` makes of each match. Unlike QString::replace, it takes linear time.
template <class Replace>
QString substituted(const QString& text, const QRegularExpression& pattern, Replace replace) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result.append(QStringView(text).sliced(copied, match.capturedStart() - copied))
            .append(replace(match));
        copied = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(copied));
}

} // namespace elbowroom
