#include "io/formats/mermaid/mermaid_reader.h"

#include "io/formats/mermaid/chart_page.h"
#include "io/formats/mermaid/fenced_blocks.h"
#include "io/formats/mermaid/parser.h"
#include "io/formats/read_context.h"

#include <QRegularExpression>

namespace elbowroom {
namespace {

using mermaid::FencedBlock;

void addChart(const FencedBlock& block, Loaded& loaded, ReadContext& context) {
    const mermaid::Chart chart = mermaid::parseChart(block.text, block.firstLine, context);
    Page page = mermaid::pageOf(chart, loaded.unplaced.emplaceBack(), context);
    page.name = chart.title.isEmpty() ? block.heading : chart.title;
    if (page.name.isEmpty())
        page.name = FileText::tr("Page %1").arg(loaded.unplaced.size());
    page.mermaid = block.text;
    loaded.diagram.pages.append(std::move(page));
}

/// A chart's own label or description may quote a fenced block.
bool isChartItself(const QByteArray& utf8) try {
    ReadContext context;
    mermaid::parseChart(QString::fromUtf8(utf8), 1, context);
    return true;
} catch (const FileError&) {
    return false;
}

} // namespace

Loaded readMermaid(const QByteArray& utf8, ReadContext& context) try {
    Loaded loaded;
    context.countPage();
    addChart({.text = QString::fromUtf8(utf8)}, loaded, context);
    return loaded;
} catch (const mermaid::NotAFlowchart&) {
    if (!mermaid::mentionsMermaidFence(utf8))
        throw;
    throw FileError(FileText::tr("Markdown shows none of its Mermaid blocks: each is in a comment, in other "
                                 "HTML or code, or indented by four spaces"));
}

bool startsLikeMermaid(const QByteArray& utf8) {
    static const QRegularExpression start(
        R"(\A\s*+(?:%%|---\s*\n|(?:flowchart(?:-elk)?|graph|[\w-]+-beta|[a-z]+Diagram(?:-v2)?)(?:[ \t]++(?:\w\w\b|[<>^v]))?(?:[ \t]*+(?:;(?!;)|%%|\n|\z)|(?<=[A-Z]{2}) )))");
    constexpr qsizetype enough = 2'000;
    return QString::fromLatin1(utf8.left(enough)).contains(start);
}

bool hasMermaidBlock(const QByteArray& markdown) {
    ReadContext context;
    return mermaid::mentionsMermaidFence(markdown) && !mermaid::mermaidBlocks(markdown, context).isEmpty() &&
           !isChartItself(markdown);
}

Loaded readMarkdown(const QByteArray& utf8, ReadContext& context) {
    Loaded loaded;
    std::optional<FileError> firstRefusal;
    for (const FencedBlock& block : mermaid::mermaidBlocks(utf8, context)) {
        try {
            addChart(block, loaded, context);
        } catch (const mermaid::NotAFlowchart& refusal) {
            const QString warning = FileText::tr("%1; it was left out").arg(refusal.message());
            context.warn(warning);
            if (dynamic_cast<const mermaid::OtherDiagramType*>(&refusal))
                loaded.skippedBlocks.append(warning);
            else
                loaded.unreadBlocks.append(refusal);
            firstRefusal = firstRefusal.value_or(refusal);
        }
    }
    if (loaded.diagram.pages.isEmpty() && firstRefusal)
        throw FileError(*firstRefusal);
    return loaded;
}

} // namespace elbowroom
