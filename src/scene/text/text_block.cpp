#include "scene/text/text_block.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <limits>
#include <tuple>
#include <unordered_map>

namespace elbowroom {
namespace {

constexpr double baselineInEms = 0.95;
constexpr double ruleRoomInEms = 0.6;

constexpr double widthSlack = 0.01;

bool breaksLine(QChar character) {
    return character == QChar::LineSeparator || character == QChar::ParagraphSeparator;
}

} // namespace

QString TextLine::text() const {
    QString all;
    for (const TextSpan& span : spans)
        all += span.text;
    return all;
}

void Typesetter::Passage::forEachSpan(qsizetype start, qsizetype end, const auto& visit) const {
    for (qsizetype run = std::ranges::upper_bound(ends, start) - ends.begin(); start < end; ++run) {
        const qsizetype stop = std::min(end, ends[run]);
        visit(QStringView(text).sliced(start, stop - start), formats[run]);
        start = stop;
    }
}

Typesetter::Typesetter(const StyledText& text, const ResolvedStyle& look, Metrics metrics, double scale)
    : metrics_(metrics), scale_(scale), usual_(formatOf(look)) {
    usual_.size *= scale;
    const QStringList markers = listMarkers(text);
    qsizetype charactersLeft = mostCharactersDrawn;
    for (qsizetype index = 0; index < text.paragraphs.size() && charactersLeft > 0; ++index, --charactersLeft)
        addPassage(text.paragraphs[index], markers[index], look, charactersLeft);
}

Typesetter Typesetter::ofLabel(const QString& label, const StyledText& styled, const ResolvedStyle& look,
                               Metrics metrics, double scale) {
    constexpr qsizetype longestRemembered = 200;
    constexpr std::size_t mostRemembered = 4'000; // For each thread.
    if (!styled.paragraphs.isEmpty() || label.size() > longestRemembered)
        return {shownText(label, styled), look, metrics, scale};
    // These are all that the constructor reads besides the text.
    const std::tuple settings(formatOf(look), look.textDirection, look.align, metrics, scale);
    thread_local std::unordered_map<QString, std::pair<std::decay_t<decltype(settings)>, Typesetter>> known;
    if (const auto found = known.find(label); found != known.end() && found->second.first == settings)
        return found->second.second;
    if (known.size() >= mostRemembered)
        known.clear();
    const Typesetter text(StyledText::fromPlain(label), look, metrics, scale);
    known.insert_or_assign(label, std::pair(settings, text));
    return text;
}

void Typesetter::addPassage(const Paragraph& paragraph, const QString& marker, const ResolvedStyle& look,
                            qsizetype& charactersLeft) {
    Passage& passage = passages_.emplace_back();
    for (const TextRun& run : paragraph.runs) {
        if (charactersLeft <= 0)
            break;
        const bool cut = run.text.size() > charactersLeft;
        const QString text = printable(cut ? run.text.first(charactersLeft - 1) + u'…' : run.text);
        charactersLeft -= run.text.size();
        if (text.isEmpty())
            continue;
        passage.text += text;
        passage.ends.append(passage.text.size());
        passage.formats.emplace_back(formatOf(look, run.style)).size *= scale_;
    }
    passage.words = wordsOf(passage);
    passage.spaceAbove = std::max(paragraph.spaceAbove * scale_, spaceBelow_);
    spaceBelow_ = std::max(paragraph.spaceBelow * scale_, 0.0);

    TextLine& line = passage.firstLine;
    line.rightToLeft = look.textDirection == TextDirection::Auto
                           ? passage.text.isRightToLeft()
                           : look.textDirection == TextDirection::RightToLeft;
    line.ruled = paragraph.ruled;
    line.marker = {marker, usual_};
    line.indent = indentSteps(paragraph) * indentInEms * usual_.size;
    // Markers and indents mean nothing unless they line up.
    const Align start = line.rightToLeft ? Align::Right : Align::Left;
    line.align = line.indent > 0 ? start : paragraph.align.value_or(look.align);
    if (!marker.isEmpty())
        line.indent =
            std::max(line.indent, textWidth(marker, usual_, metrics_) + markerGapInEms * usual_.size);
}

double Typesetter::widthOf(const Passage& passage, qsizetype start, qsizetype end) const {
    double width = 0;
    passage.forEachSpan(start, end, [&](QStringView text, const TextFormat& format) {
        width += textWidth(text, format, metrics_);
    });
    return width;
}

QList<Typesetter::Word> Typesetter::wordsOf(const Passage& passage) const {
    QList<Word> words;
    const QString& text = passage.text;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, next = 0; (next = finder.toNextBoundary()) > 0; start = next) {
        const bool endsLine = breaksLine(text[next - 1]);
        qsizetype end = next - endsLine;
        while (end > start && text[end - 1] == u' ')
            --end;
        words.append(
            {start, end, widthOf(passage, start, end), widthOf(passage, end, next - endsLine), endsLine});
    }
    return words;
}

/// The words, with each that is wider than `room` cut into its characters.
QList<Typesetter::Word> Typesetter::wordsWithin(const Passage& passage, double room) const {
    const auto fits = [&](const Word& word) { return word.width <= room + widthSlack; };
    if (std::ranges::all_of(passage.words, fits))
        return passage.words;
    QList<Word> pieces;
    for (const Word& word : passage.words) {
        if (fits(word)) {
            pieces.append(word);
            continue;
        }
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme,
                                   passage.text.mid(word.start, word.end - word.start));
        for (qsizetype start = word.start, end = 0; start < word.end; start = end) {
            end = word.start + finder.toNextBoundary();
            pieces.append({start, end, widthOf(passage, start, end)});
        }
        pieces.last().gap = word.gap;
        pieces.last().endsLine = word.endsLine;
    }
    return pieces;
}

void Typesetter::addLine(TextLine line, TextBlock& block) const {
    double size = line.spans.isEmpty() || !line.marker.text.isEmpty() ? usual_.size : 0;
    for (const TextSpan& span : std::as_const(line.spans))
        size = std::max(size, span.format.size);
    line.top = block.size.height() + (line.ruled ? ruleRoomInEms * usual_.size : 0);
    line.height = size * lineHeightInEms;
    line.baseline = line.top + size * baselineInEms;
    block.size = {std::max(block.size.width(), line.indent + line.width), line.top + line.height};
    block.lines.append(std::move(line));
}

TextBlock Typesetter::wrapped(double width) const {
    TextBlock block{.metrics = metrics_, .scale = scale_};
    for (const Passage& passage : passages_) {
        block.size.rheight() += passage.spaceAbove;
        TextLine line = passage.firstLine;
        const double room = std::max(width - line.indent, 0.0);
        const QList<Word> words = wordsWithin(passage, room);
        block.brokeWord = block.brokeWord || words.size() > passage.words.size();
        if (words.isEmpty())
            addLine(line, block);
        for (qsizetype first = 0, last = 0; first < words.size(); first = ++last) {
            line.width = words[first].width;
            for (; last + 1 < words.size() && !words[last].endsLine; ++last) {
                const double longer = line.width + words[last].gap + words[last + 1].width;
                if (longer > room + widthSlack && line.width > 0)
                    break;
                line.width = longer;
            }
            line.spans.clear();
            passage.forEachSpan(words[first].start, words[last].end,
                                [&](QStringView text, const TextFormat& format) {
                                    line.spans.append({text.toString(), format});
                                });
            addLine(line, block);
            line.marker.text.clear();
            line.ruled = false;
        }
    }
    block.size.rheight() += spaceBelow_;
    return block;
}

TextBlock Typesetter::unwrapped() const {
    return wrapped(std::numeric_limits<double>::infinity());
}

double Typesetter::longestWord() const {
    double longest = 0;
    for (const Passage& passage : passages_)
        for (const Word& word : passage.words)
            longest = std::max(longest, passage.firstLine.indent + word.width);
    return longest;
}

TextBlock wrapText(const QString& text, const ResolvedStyle& look, double width) {
    return Typesetter::ofLabel(text, {}, look, Metrics::Standard).wrapped(width);
}

int indentSteps(const Paragraph& paragraph) {
    return std::min(paragraph.indent, StyledText::deepestIndent) +
           (paragraph.marker == ListMarker::None ? 0 : 1);
}

QStringList listMarkers(const StyledText& text) {
    QStringList all;
    for (const int number : text.numbers()) {
        const Paragraph& paragraph = text.paragraphs[all.size()];
        if (paragraph.marker == ListMarker::Bullet)
            all.append(paragraph.indent % 2 == 0 ? QStringLiteral("•") : QStringLiteral("–"));
        else
            all.append(paragraph.marker == ListMarker::Number ? QString::number(number) + u'.' : QString());
    }
    return all;
}

} // namespace elbowroom
