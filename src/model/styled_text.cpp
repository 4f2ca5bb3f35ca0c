#include "model/styled_text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace elbowroom {

void Paragraph::append(const QString& text, const RunStyle& style) {
    if (text.isEmpty())
        return;
    if (!runs.isEmpty() && runs.constLast().style == style)
        runs.last().text += text;
    else
        runs.append({text, style});
}

QString Paragraph::plain() const {
    QString text;
    for (const TextRun& run : runs)
        text += run.text;
    return text;
}

StyledText StyledText::fromPlain(const QString& text) {
    StyledText styled;
    for (const QString& line : text.split(u'\n'))
        styled.paragraphs.emplace_back().append(line);
    return styled;
}

QString StyledText::plain() const {
    QStringList lines;
    for (const Paragraph& paragraph : paragraphs)
        lines.append(paragraph.plain());
    return lines.join(u'\n');
}

bool StyledText::isPlain() const {
    return std::ranges::all_of(paragraphs, [](const Paragraph& paragraph) {
        return paragraph == Paragraph{.runs = paragraph.runs} &&
               std::ranges::all_of(paragraph.runs,
                                   [](const TextRun& run) { return run.style == RunStyle(); });
    });
}

bool StyledText::styles(const QString& label) const {
    return !paragraphs.isEmpty() && plain() == label;
}

QList<int> StyledText::numbers() const {
    QList<int> all;
    std::array<int, deepestIndent + 1> counts{};
    for (const Paragraph& paragraph : paragraphs) {
        const int level = std::clamp(paragraph.indent, 0, deepestIndent);
        const bool numbered = paragraph.marker == ListMarker::Number;
        counts.at(level) = numbered ? paragraph.number.value_or(counts.at(level) + 1) : 0;
        std::fill(counts.begin() + level + 1, counts.end(), 0);
        all.append(counts.at(level));
    }
    return all;
}

StyledText shownText(const QString& label, const StyledText& styled) {
    return styled.styles(label) ? styled : StyledText::fromPlain(label);
}

void storeText(const StyledText& text, QString& label, StyledText& styled) {
    label = text.plain();
    styled = text.isPlain() ? StyledText() : text;
}

} // namespace elbowroom
