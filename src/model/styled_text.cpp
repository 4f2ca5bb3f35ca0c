#include "model/styled_text.h"

#include "model/font_settings.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <utility>

namespace elbowroom {
namespace {

/// Takes a setting out of the runs if all that show have the same.
template <class Value>
std::optional<Value> takeCommon(StyledText& text, std::optional<Value> RunStyle::*setting) {
    std::optional<Value> common;
    for (const Paragraph& paragraph : std::as_const(text.paragraphs)) {
        for (const TextRun& run : paragraph.runs) {
            if (QStringView(run.text).trimmed().isEmpty())
                continue;
            if (!(run.style.*setting) || (common && common != run.style.*setting))
                return std::nullopt;
            common = run.style.*setting;
        }
    }
    for (Paragraph& paragraph : text.paragraphs) {
        for (TextRun& run : std::exchange(paragraph.runs, {})) {
            (run.style.*setting).reset();
            paragraph.append(run.text, run.style);
        }
    }
    return common;
}

std::optional<Align> takeCommonAlignment(StyledText& text) {
    const auto shows = [](const Paragraph& paragraph) { return !paragraph.runs.isEmpty(); };
    const auto first = std::ranges::find_if(text.paragraphs, shows);
    std::optional<Align> common;
    if (first != text.paragraphs.end())
        common = first->align;
    if (std::ranges::any_of(text.paragraphs, [&](const auto& it) { return shows(it) && it.align != common; }))
        return std::nullopt;
    for (Paragraph& paragraph : text.paragraphs)
        paragraph.align.reset();
    return common;
}

} // namespace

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

void liftCommonStyle(StyledText& text, Style& style) {
    const auto lift = [](const auto& common, auto& field) { field = common ? common : field; };
    forEachFontSetting(
        [&](auto ofStyle, auto, auto ofRun) { lift(takeCommon(text, ofRun), style.*ofStyle); });
    lift(takeCommonAlignment(text), style.align);
}

void storeText(const StyledText& text, QString& label, StyledText& styled) {
    label = text.plain();
    styled = text.isPlain() ? StyledText() : text;
}

} // namespace elbowroom
