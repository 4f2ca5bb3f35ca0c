#include "editor/edits/find_replace.h"

#include "editor/edits/across_pages.h"
#include "editor/edits/appearance.h"
#include "editor/edits/connectors.h"
#include "editor/queries/family.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <utility>

namespace elbowroom {
namespace {

StyledText replaced(const StyledText& text, const QHash<qsizetype, qsizetype>& endsByStart,
                    const QString& replacement) {
    StyledText result;
    qsizetype at = 0;
    qsizetype replacedTo = -1;
    for (Paragraph paragraph : text.paragraphs) {
        const QList<TextRun> runs = std::exchange(paragraph.runs, {});
        if (at > replacedTo) // Otherwise the line break before it was replaced too.
            result.paragraphs.append(paragraph);
        for (const TextRun& run : runs) {
            for (const QChar letter : run.text) {
                if (endsByStart.contains(at) && !replacement.isEmpty())
                    result.paragraphs.last().append(replacement, run.style);
                replacedTo = endsByStart.value(at, replacedTo);
                if (at++ >= replacedTo)
                    result.paragraphs.last().append(letter, run.style);
            }
        }
        ++at;
    }
    return result;
}

} // namespace

qsizetype replaceInLabels(Document& document, const QList<Match>& matches, const QString& text,
                          const QString& replacement) {
    QMap<int, Selection> itemsByPage;
    for (const Match& match : matches) {
        itemsByPage[match.page].shapes += match.item.shapes;
        itemsByPage[match.page].connectors += match.item.connectors;
    }
    qsizetype count = 0;
    const auto replaceIn = [&, pattern = searchPattern(text)](QString& label, StyledText& styled) {
        QHash<qsizetype, qsizetype> endsByStart;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(label))
            endsByStart.insert(match.capturedStart(), match.capturedEnd());
        count += endsByStart.size();
        if (!endsByStart.isEmpty())
            storeText(replaced(shownText(label, styled), endsByStart, replacement), label, styled);
    };
    editPages(document, Document::tr("Replace"), itemsByPage.keys(), [&] {
        const Selection& items = itemsByPage[document.pageIndex()];
        changeShapes(document, shapesInOrder(document, items.shapes), [&](Shape& shape) {
            replaceIn(shape.label, shape.styled);
            for (TableRow& row : shape.rows) {
                for (QString& cell : row.cells) {
                    StyledText plain;
                    replaceIn(cell, plain);
                }
            }
        });
        changeConnectors(document, items.connectors, [&](Connector& connector) {
            for (Label& label : connector.labels)
                replaceIn(label.text, label.styled);
            connector.labels.removeIf([](const Label& label) { return label.text.isEmpty(); });
        });
    });
    return count;
}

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
    const auto holdsInCell = [&](const TableRow& row) { return std::ranges::any_of(row.cells, holds); };
    QList<Match> matches;
    for (int page = 0; page < diagram.pages.size(); ++page) {
        for (const Shape& shape : diagram.pages[page].shapes)
            if (holds(shape.label) || std::ranges::any_of(shape.rows, holdsInCell))
                matches.append({page, Selection::ofShape(shape.id)});
        for (const Connector& connector : diagram.pages[page].connectors)
            if (std::ranges::any_of(connector.labels, holds, &Label::text))
                matches.append({page, Selection::ofConnector(connector.id)});
    }
    return matches;
}

} // namespace elbowroom
