#include "formats/mermaid/mermaid_reader.h"

#include "formats/mermaid/chart_page.h"
#include "formats/mermaid/parser.h"
#include "formats/reading.h"

#include <QRegularExpression>

namespace elbowroom {
namespace {

struct FencedBlock {
    qint64 firstLine = 1;
    QString text;
};

/// Removes the first line from `text` and returns it, without its break.
QByteArrayView takeLine(QByteArrayView& text) {
    const qsizetype end = text.indexOf('\n');
    const QByteArrayView line = end < 0 ? text : text.first(end);
    text = text.sliced(std::min(line.size() + 1, text.size()));
    return line;
}

/// The run of backticks, tildes or colons that starts a fence; empty if the line is none.
QByteArrayView fenceOf(QByteArrayView line) {
    if (line.size() < 3 || !QByteArrayView("`~:").contains(line[0]))
        return {};
    const auto length = std::ranges::find_if(line, [&](char mark) { return mark != line[0]; }) - line.begin();
    return length >= 3 ? line.first(length) : QByteArrayView();
}

bool namesMermaid(QByteArrayView info) {
    static const QRegularExpression name(R"(^\s*\{?\.?mermaid\b)", QRegularExpression::CaseInsensitiveOption);
    return name.match(QString::fromUtf8(info)).hasMatch();
}

/// Calls visit(FencedBlock) for each Mermaid block until it returns false.
template <class Visit>
void forEachMermaidBlock(QByteArrayView markdown, Visit visit) {
    for (qint64 number = 1; !markdown.isEmpty(); ++number) {
        const QByteArrayView opening = takeLine(markdown).trimmed();
        const QByteArrayView fence = fenceOf(opening);
        const bool wanted = !fence.isEmpty() && namesMermaid(opening.sliced(fence.size()));
        // Colons also fence notes and tabs, which may hold a block.
        if (fence.isEmpty() || (!wanted && (fence[0] == ':' || opening.sliced(fence.size()).contains('`'))))
            continue;
        const qint64 firstLine = number + 1;
        const char* const start = markdown.data();
        const char* end = start;
        for (; !markdown.isEmpty(); end = markdown.data()) {
            ++number;
            const QByteArrayView line = takeLine(markdown).trimmed();
            if (line.startsWith(fence) && fenceOf(line).size() == line.size())
                break;
        }
        if (wanted && !visit(FencedBlock{firstLine, QString::fromUtf8(start, end - start)}))
            return;
    }
}

void addChart(const FencedBlock& block, Loaded& loaded, Reading& reading) {
    const mermaid::Chart chart = mermaid::parseChart(block.text, block.firstLine, reading);
    reading.countPage();
    Page page = mermaid::pageOf(chart, loaded.unplaced.emplaceBack(), reading);
    page.name = chart.title.isEmpty() ? FileText::tr("Page %1").arg(loaded.unplaced.size()) : chart.title;
    loaded.diagram.pages.append(std::move(page));
}

} // namespace

Loaded readMermaid(const QByteArray& utf8, Reading& reading) {
    Loaded loaded{.format = Format::Mermaid};
    addChart({.text = QString::fromUtf8(utf8)}, loaded, reading);
    return loaded;
}

bool hasMermaidBlock(const QByteArray& markdown) {
    bool found = false;
    forEachMermaidBlock(markdown, [&](const FencedBlock&) { return !(found = true); });
    return found;
}

Loaded readMarkdown(const QByteArray& utf8, Reading& reading) {
    Loaded loaded{.format = Format::Markdown};
    std::optional<FileError> firstRefusal;
    forEachMermaidBlock(utf8, [&](const FencedBlock& block) {
        try {
            addChart(block, loaded, reading);
        } catch (const mermaid::NotAFlowchart& refusal) {
            reading.countPage();
            reading.warn(FileText::tr("%1; it was left out").arg(refusal.message()));
            firstRefusal = firstRefusal.value_or(refusal);
        }
        return true;
    });
    if (loaded.diagram.pages.isEmpty() && firstRefusal)
        throw FileError(*firstRefusal);
    return loaded;
}

} // namespace elbowroom
