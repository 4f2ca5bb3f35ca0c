#include "editor/queries/find.h"

#include <algorithm>

namespace elbowroom {

QRegularExpression searchPattern(const QString& text) {
    QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word = QRegularExpression::escape(word);
    return QRegularExpression(words.isEmpty() ? "(?!)" : words.join("\\s+"),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

QList<Match> findInLabels(const Diagram& diagram, const QString& text) {
    const QRegularExpression pattern = searchPattern(text);
    const auto holds = [&](const QString& label) { return label.contains(pattern); };
    QList<Match> matches;
    for (int page = 0; page < diagram.pages.size(); ++page) {
        for (const Shape& shape : diagram.pages[page].shapes)
            if (holds(shape.label))
                matches.append({page, Selection::ofShape(shape.id)});
        for (const Connector& connector : diagram.pages[page].connectors)
            if (std::ranges::any_of(connector.labels, holds, &Label::text))
                matches.append({page, Selection::ofConnector(connector.id)});
    }
    return matches;
}

} // namespace elbowroom
