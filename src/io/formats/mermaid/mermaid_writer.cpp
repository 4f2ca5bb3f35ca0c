#include "io/formats/mermaid/mermaid_writer.h"

#include "io/formats/file_error.h"
#include "io/formats/mermaid/notation.h"
#include "io/formats/mermaid/page_text.h"
#include "io/formats/mermaid/wording.h"
#include "io/formats/write_context.h"
#include "model/as_drawn.h"
#include "model/visibility.h"

namespace elbowroom {
namespace {

QByteArray exportChart(const Page& page, WriteContext& out) {
    // A page that has a text is what that text says, however its shapes happen to lie.
    const QByteArray text =
        writeMermaid(withEndsOnShapes(page.mermaid.isEmpty() ? readAsDrawn(page).page : page));
    for (const QString& warning : mermaidWarnings(page, text))
        out.warn(out.diagram().pages.size() > 1 ? FileText::tr("page %1: %2").arg(quoted(page.name), warning)
                                                : warning);
    return text;
}

} // namespace

QString mermaid::freshText(const ChartView& view) {
    const Page& page = view.page();
    QStringList lines{accessibleTitleStatement(page), descriptionStatement(page)};
    QStringList styles;
    const auto addStyle = [&](const QString& subject, const QStringList& declarations) {
        if (!declarations.isEmpty())
            styles.append(subject + u' ' + declarations.join(u','));
    };
    const bool isFlowchart = view.notation() == Notation::Flowchart;
    if (!isFlowchart)
        lines += notationLines(view);
    for (const Shape& shape : page.shapes) {
        if (isFlowchart && !shape.parent)
            lines += view.declare(shape);
        if (view.canStyle(shape))
            addStyle("style " + shape.id, declarationsOf(shape));
    }
    for (qsizetype i = 0; isFlowchart && i < page.connectors.size(); ++i) {
        const Connector& link = page.connectors[i];
        lines.append(*link.from.shape + u' ' + linkWords(link) + u' ' + *link.to.shape);
        addStyle("linkStyle " + QString::number(i), declarationsOf(link));
    }
    lines += styles;
    for (const Shape& shape : page.shapes)
        lines.append(isFlowchart ? clickStatement(shape) : QString());
    lines.removeAll(QString());

    const QString title = titleEntry(page.title.isEmpty() ? view.otherTitle() : page.title);
    lines = view.header() + lines;
    return (title.isEmpty() ? QString() : "---\n" + title + "\n---\n") +
           lines.join(QString(u'\n').append(indentStep)) + u'\n';
}

QByteArray writeMermaid(const Page& page) {
    const Page shown = shownPage(page);
    const QString text = page.mermaid.isEmpty() ? mermaid::freshText(mermaid::ChartView(shown, nullptr, true))
                                                : PageText(shown, PageText::Extent::Portable).text();
    return text.toUtf8() + (text.endsWith(u'\n') ? "" : "\n");
}

QStringList mermaidWarnings(const Page& page, const QByteArray& text) {
    constexpr qsizetype mostLinks = 500;
    constexpr qsizetype mostCharacters = 50'000;
    QStringList warnings;
    if (const qsizetype links = page.connectors.size(); links > mostLinks)
        warnings.append(FileText::tr("the chart has %1 links, and Mermaid refuses more than %2 unless its "
                                     "maxEdges is raised")
                            .arg(links)
                            .arg(mostLinks));
    if (const qsizetype characters = QString::fromUtf8(text).size(); characters > mostCharacters)
        warnings.append(FileText::tr("the chart has %1 characters, and Mermaid refuses more than %2 unless "
                                     "its maxTextSize is raised")
                            .arg(characters)
                            .arg(mostCharacters));
    return warnings;
}

QByteArray exportMermaid(WriteContext& out) {
    return exportChart(out.diagram().pages.first(), out);
}

QByteArray exportMarkdown(WriteContext& out) {
    QByteArrayList blocks;
    for (const Page& page : out.diagram().pages)
        blocks.append(inMarkdownFence(exportChart(page, out)));
    return blocks.join('\n');
}

QByteArray inMarkdownFence(const QByteArray& chart) {
    QByteArray fence = "```";
    while (chart.contains(fence))
        fence += '`';
    return fence + "mermaid\n" + chart + fence + '\n';
}

} // namespace elbowroom
