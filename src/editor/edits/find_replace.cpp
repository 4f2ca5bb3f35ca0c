#include "editor/edits/find_replace.h"

#include "editor/edits/across_pages.h"
#include "editor/edits/appearance.h"
#include "editor/edits/connectors.h"

#include <QHash>
#include <QMap>

#include <utility>

namespace elbowroom {
namespace {

class LabelReplacer {
public:
    LabelReplacer(const QString& text, QString replacement)
        : pattern_(searchPattern(text)), replacement_(std::move(replacement)) {}

    [[nodiscard]] qsizetype count() const { return count_; }

    void replaceIn(Document& document, const Selection& items) {
        for (const QString& id : items.shapes)
            changeShape(document, id, [this](Shape& shape) { replaceIn(shape.label, shape.styled); });
        changeConnectors(document, items.connectors, [this](Connector& connector) {
            for (Label& label : connector.labels)
                replaceIn(label.text, label.styled);
            connector.labels.removeIf([](const Label& label) { return label.text.isEmpty(); });
        });
    }

private:
    void replaceIn(QString& label, StyledText& styled) {
        QHash<qsizetype, qsizetype> endsByStart;
        for (const QRegularExpressionMatch& match : pattern_.globalMatch(label))
            endsByStart.insert(match.capturedStart(), match.capturedEnd());
        count_ += endsByStart.size();
        if (!endsByStart.isEmpty())
            storeText(replaced(shownText(label, styled), endsByStart), label, styled);
    }

    [[nodiscard]] StyledText replaced(const StyledText& text,
                                      const QHash<qsizetype, qsizetype>& endsByStart) const {
        StyledText result;
        qsizetype at = 0;
        qsizetype replacedTo = -1;
        for (Paragraph paragraph : text.paragraphs) {
            const QList<TextRun> runs = std::exchange(paragraph.runs, {});
            if (at > replacedTo) // Otherwise the line break before it was replaced too.
                result.paragraphs.append(paragraph);
            for (const TextRun& run : runs) {
                for (const QChar letter : run.text) {
                    if (endsByStart.contains(at) && !replacement_.isEmpty())
                        result.paragraphs.last().append(replacement_, run.style);
                    replacedTo = endsByStart.value(at, replacedTo);
                    if (at++ >= replacedTo)
                        result.paragraphs.last().append(letter, run.style);
                }
            }
            ++at;
        }
        return result;
    }

    QRegularExpression pattern_;
    QString replacement_;
    qsizetype count_ = 0;
};

} // namespace

qsizetype replaceInLabels(Document& document, const QList<Match>& matches, const QString& text,
                          const QString& replacement) {
    QMap<int, QList<Selection>> itemsByPage;
    for (const Match& match : matches)
        itemsByPage[match.page].append(match.item);
    LabelReplacer replacer(text, replacement);
    editPages(document, Document::tr("Replace"), itemsByPage.keys(), [&] {
        for (const Selection& item : std::as_const(itemsByPage[document.pageIndex()]))
            replacer.replaceIn(document, item);
    });
    return replacer.count();
}

} // namespace elbowroom
