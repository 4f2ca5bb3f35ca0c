#include "formats/mermaid/mermaid_reader.h"

#include "formats/mermaid/chart_page.h"
#include "formats/mermaid/fenced_blocks.h"
#include "formats/mermaid/parser.h"
#include "formats/reading.h"

namespace elbowroom {
namespace {

using mermaid::FencedBlock;

void addChart(const FencedBlock& block, Loaded& loaded, Reading& reading) {
    const mermaid::Chart chart = mermaid::parseChart(block.text, block.firstLine, reading);
    Page page = mermaid::pageOf(chart, loaded.unplaced.emplaceBack(), reading);
    page.name = chart.title.isEmpty() ? FileText::tr("Page %1").arg(loaded.unplaced.size()) : chart.title;
    page.mermaid = block.text;
    loaded.diagram.pages.append(std::move(page));
}

/// A chart's own label or description may quote a fenced block.
bool isChartItself(const QByteArray& utf8) try {
    Reading reading;
    mermaid::parseChart(QString::fromUtf8(utf8), 1, reading);
    return true;
} catch (const FileError&) {
    return false;
}

} // namespace

Loaded readMermaid(const QByteArray& utf8, Reading& reading) try {
    Loaded loaded{.format = Format::Mermaid};
    reading.countPage();
    addChart({.text = QString::fromUtf8(utf8)}, loaded, reading);
    return loaded;
} catch (const mermaid::NotAFlowchart&) {
    if (!mermaid::mentionsMermaidFence(utf8))
        throw;
    throw FileError(FileText::tr("Markdown shows none of its Mermaid blocks: each is in a comment, in other "
                                 "HTML or code, or indented by four spaces"));
}

bool hasMermaidBlock(const QByteArray& markdown) {
    Reading reading;
    return mermaid::mentionsMermaidFence(markdown) && !mermaid::mermaidBlocks(markdown, reading).isEmpty() &&
           !isChartItself(markdown);
}

Loaded readMarkdown(const QByteArray& utf8, Reading& reading) {
    Loaded loaded{.format = Format::Markdown};
    std::optional<FileError> firstRefusal;
    for (const FencedBlock& block : mermaid::mermaidBlocks(utf8, reading)) {
        try {
            addChart(block, loaded, reading);
        } catch (const mermaid::NotAFlowchart& refusal) {
            reading.warn(FileText::tr("%1; it was left out").arg(refusal.message()));
            firstRefusal = firstRefusal.value_or(refusal);
        }
    }
    if (loaded.diagram.pages.isEmpty() && firstRefusal)
        throw FileError(*firstRefusal);
    return loaded;
}

} // namespace elbowroom
