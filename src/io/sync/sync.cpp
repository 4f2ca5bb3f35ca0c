#include "io/sync/sync.h"

#include "io/formats/mermaid/page_text.h"
#include "io/sync/page_update.h"
#include "model/matching.h"

namespace elbowroom {
namespace {

/// The page with nothing but its content, so that whatever else a source says counts as a change, and
/// what it leaves out does not.
Page contentOf(Page page) {
    for (Shape& shape : page.shapes) {
        shape.style = {};
        shape.extras = {};
        shape.flow.reset();
    }
    const auto freed = [](const End& end) { return End{.shape = end.shape, .point = end.point}; };
    for (Connector& connector : page.connectors) {
        const Style ends{.startArrow = connector.style->startArrow, .endArrow = connector.style->endArrow};
        connector = {.from = freed(connector.from),
                     .to = freed(connector.to),
                     .labels = connector.labels,
                     .style = ends};
    }
    return {.shapes = page.shapes, .connectors = page.connectors};
}

PageUpdate updateFromText(const Page& page, const QString& text) {
    const PageText old(page, PageText::Extent::Content);
    const PageText present = old.replacedBy(text);
    const Page said = old.said();
    PageUpdate update{contentOf(said), present.said(), present.hints()};
    // An arrow and a header always say something, so only a change in them counts.
    update.before.flow = said.flow;
    update.before.title = said.title;
    for (qsizetype i = 0; i < said.connectors.size(); ++i) {
        const Style arrow = page.mermaid.isEmpty() ? Style() : *said.connectors[i].style;
        Style& style = update.before.connectors[i].style.edit();
        style.dash = arrow.dash;
        style.strokeWidth = arrow.strokeWidth;
    }
    for (qsizetype i = 0; i < said.shapes.size(); ++i)
        update.before.shapes[i].style.edit().titleBand = said.shapes[i].style->titleBand;
    return update;
}

PageUpdate updateFrom(const Page& page, const Loaded& source, qsizetype index) {
    const Page& said = source.diagram.pages[index];
    if (source.format == Format::Mermaid || source.format == Format::Markdown)
        return updateFromText(page, said.mermaid);
    const LayoutHints allGiven{.unplaced = QSet<QString>(), .unsized = QSet<QString>()};
    return {contentOf(page), said, source.unplaced.value(index, allGiven)};
}

/// Ids such as A and B are in many charts, so a shared label counts for more than a shared id.
qsizetype chartLikeness(const Page& page, const Page& chart) {
    const auto drawn = byId(page.shapes);
    qsizetype score = 0;
    for (const Shape& shape : chart.shapes)
        if (const Shape* same = drawn.value(shape.id))
            score += same->label == shape.label ? 4 : 1;
    return score;
}

/// For each chart, the page that it describes. A page that was drawn by hand is not given up for a chart
/// that has nothing in common with it, unless it is the only one.
QList<qsizetype> pagesOfCharts(const QList<Page>& pages, const QList<Page>& charts) {
    const auto isFree = [&](const Page& page, const Page& /*chart*/) {
        return pages.size() == 1 || page.shapes.isEmpty() || !page.mermaid.isEmpty();
    };
    return Matching(pages, charts).byKey(&Page::mermaid).byScore(chartLikeness).byScore(isFree).matches();
}

} // namespace

Diagram synced(Diagram diagram, const Loaded& source, const Task& task) {
    const QList<Page> old = diagram.pages;
    const QList<Page>& said = source.diagram.pages;
    const QList<qsizetype> matches = pagesOfCharts(old, said);
    // By the old page that they follow, or -1.
    QMap<qsizetype, QList<Page>> added;
    QSet<qsizetype> described;
    for (qsizetype index = 0, previous = -1; index < said.size(); ++index) {
        task.advance(static_cast<double>(index) / static_cast<double>(said.size()));
        const qsizetype match = matches[index];
        const Page page = match < 0 ? Page{.name = said[index].name} : old[match];
        const Page result = updated(page, updateFrom(page, source, index), task);
        previous = match < 0 ? previous : match;
        (match < 0 ? added[previous].emplaceBack() : diagram.pages[match]) = result;
        described.insert(match);
    }
    QList<Page> pages = added.value(-1);
    for (qsizetype index = 0; index < old.size(); ++index) {
        const bool chartWent = source.format == Format::Markdown && !old[index].mermaid.isEmpty();
        if (described.contains(index) || !chartWent)
            pages.append(diagram.pages[index]);
        pages += added.value(index);
    }
    diagram.pages = pages;
    return diagram;
}

} // namespace elbowroom
