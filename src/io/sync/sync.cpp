#include "io/sync/sync.h"

#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/mermaid/page_text.h"
#include "io/formats/mermaid/text_merge.h"
#include "io/sync/page_update.h"
#include "io/sync/source_file.h"
#include "model/default_look.h"
#include "model/matching.h"

#include <QRegularExpression>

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

/// A text does not choose the default look that its reader gives it, so that is no change to a drawn item.
void spareLook(PageUpdate& update) {
    const auto drawn = byId(update.before.shapes);
    const QStringList renamed = renamedShapes(update.before, update.after).values();
    for (Shape& shape : update.after.shapes)
        if (drawn.contains(shape.id) || renamed.contains(shape.id))
            shape = withoutDefaultLook(shape);
    const QList<qsizetype> old = matchedByEnds(update.before.connectors, update.after.connectors);
    for (qsizetype i = 0; i < old.size(); ++i)
        if (Connector& link = update.after.connectors[i];
            old[i] >= 0 || renamed.contains(link.from.shape.value_or(QString())) ||
            renamed.contains(link.to.shape.value_or(QString())))
            link = withoutDefaultLook(link);
}

/// An earlier release did not record a page's origin, but the editor's own ids show what was added by hand.
/// They show nothing if the source was itself exported from the editor.
void spareHandDrawn(const Page& page, PageUpdate& update) {
    static const QRegularExpression editorsId(R"(^[sc]\d+[a-z]{4}$)");
    const auto isByHand = [](const std::optional<QString>& id) { return id && id->contains(editorsId); };
    if (page.mermaid.isEmpty() ||
        std::ranges::any_of(std::as_const(update.after.shapes), isByHand, &Shape::id))
        return;
    update.before.shapes.removeIf([&](const Shape& shape) { return isByHand(shape.id); });
    for (Shape& shape : update.before.shapes)
        if (isByHand(shape.parent))
            shape.parent.reset();
    const QList<qsizetype> drawn = matchedByEnds(page.connectors, update.before.connectors);
    for (qsizetype i = drawn.size() - 1; i >= 0; --i)
        if (drawn[i] >= 0 && isByHand(page.connectors[drawn[i]].id))
            update.before.connectors.removeAt(i);
}

/// With no origin to compare the text with, whatever it says otherwise than the page counts as a change.
PageUpdate twoWayTextUpdate(const Page& page, const QString& text) {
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
        update.before.shapes[i].style.edit().titleBand = withoutDefaultLook(said.shapes[i]).style->titleBand;
    return update;
}

/// The source wins where both changed an item, so what the canvas removed comes back if the source has
/// changed it or links to it anew. Leaving it out of `before` makes it new.
void bringBackEdited(const Page& page, PageUpdate& update) {
    const QList<Connector> oldLinks = update.before.connectors;
    const QList<qsizetype> drawn = matchedByEnds(page.connectors, oldLinks);
    const QList<qsizetype> old = matchedByEnds(oldLinks, update.after.connectors);
    QSet<QString> needed;
    QSet<QString> editedLinks;
    for (qsizetype i = 0; i < old.size(); ++i) {
        const Connector& link = update.after.connectors.at(i);
        if (old[i] >= 0 && (drawn[old[i]] >= 0 ||
                            (link.labels == oldLinks[old[i]].labels && link.style == oldLinks[old[i]].style)))
            continue;
        needed << link.from.shape.value_or(QString()) << link.to.shape.value_or(QString());
        if (old[i] >= 0)
            editedLinks.insert(oldLinks[old[i]].id);
    }
    update.before.connectors.removeIf([&](const Connector& link) { return editedLinks.contains(link.id); });
    const auto onPage = byId(page.shapes);
    const auto said = byId(update.after.shapes);
    update.before.shapes.removeIf([&](Shape shape) {
        const Shape* now = said.value(shape.id);
        if (!now || onPage.contains(shape.id))
            return false;
        shape.box = now->box; // A text's boxes are stand-ins.
        return needed.contains(shape.id) || shape != *now;
    });
}

LayoutHints hintsOf(const Loaded& source, qsizetype index) {
    return source.unplaced.value(index, {.unplaced = QSet<QString>(), .unsized = QSet<QString>()});
}

PageUpdate twoWayUpdate(const Page& page, const Loaded& source, qsizetype index) {
    const Page& said = source.diagram.pages[index];
    PageUpdate update = isChartText(source.format) && !page.shapes.isEmpty()
                            ? twoWayTextUpdate(page, said.mermaid)
                            : PageUpdate{contentOf(page), said, hintsOf(source, index)};
    if (isSourceFormat(source.format))
        spareLook(update);
    spareHandDrawn(page, update);
    return update;
}

/// Nothing if the origin cannot be read, as after an edit to the file by hand or with a source of another
/// format.
std::optional<PageUpdate> threeWayUpdate(const Page& page, const Loaded& source, qsizetype index) try {
    const Page& said = source.diagram.pages[index];
    PageUpdate update;
    if (isChartText(source.format)) {
        const PageText drawn(page, PageText::Extent::Content);
        const PageText present = drawn.replacedBy(said.mermaid);
        update = {drawn.replacedBy(page.origin).said(), present.said(), present.hints()};
        update.after.mermaid = mermaid::mergedText(page.origin, said.mermaid, page.mermaid);
    } else {
        update = {readDiagram(page.origin.toUtf8()).diagram.pages.constFirst(), said, hintsOf(source, index)};
    }
    bringBackEdited(page, update);
    return update;
} catch (const FileError&) {
    return std::nullopt;
}

Page syncedPage(const Page& page, const Loaded& source, qsizetype index, const Task& task) {
    const QString origin = originOf(source, index);
    const bool threeWay = !origin.isEmpty() && !page.origin.isEmpty();
    if (threeWay && page.origin == origin)
        return page;
    const auto update = threeWay ? threeWayUpdate(page, source, index) : std::nullopt;
    Page result = updated(page, update ? *update : twoWayUpdate(page, source, index), task);
    if (!origin.isEmpty())
        result.origin = origin;
    return result;
}

/// For each chart of the source, the page that it describes.
QList<qsizetype> pagesOfCharts(const QList<Page>& pages, const Loaded& source) {
    QList<Page> charts = source.diagram.pages;
    for (qsizetype i = 0; i < charts.size(); ++i)
        charts[i].origin = originOf(source, i);
    const bool hasOrigins =
        std::ranges::any_of(pages, [](const Page& page) { return !page.origin.isEmpty(); });
    const auto likeness = [&](const Page& page, const Page& chart) {
        const SharedShapes shared = sharedShapes(page, chart);
        const bool mayBe = !page.origin.isEmpty() || (shared.areMost && (shared.labels > 0 || !hasOrigins));
        return mayBe ? shared.score() : 0;
    };
    // A page that was drawn by hand is never given up for a chart that has nothing in common with it.
    const auto isFree = [&](const Page& page, const Page& chart) {
        if (page.origin.isEmpty())
            return pages.size() == 1 && (page.shapes.isEmpty() || !page.mermaid.isEmpty());
        return source.format != Format::Markdown || page.name == chart.name;
    };
    return Matching(pages, charts)
        .byKey(&Page::origin)
        .byKey(&Page::mermaid)
        .byScore(likeness)
        .byScore(isFree)
        .matches();
}

} // namespace

Diagram synced(Diagram diagram, const Loaded& source, const Task& task) {
    const QList<Page> old = diagram.pages;
    const QList<Page>& said = source.diagram.pages;
    const QList<qsizetype> matches = pagesOfCharts(old, source);
    const QList<bool> unchanged = chartsAlreadyRead(source, diagram.source.digest);
    QMap<qsizetype, QList<Page>> added; // By the old page that they follow, or -1.
    QSet<QString> continuedOrigins{QString()};
    for (qsizetype index = 0, previous = -1; index < said.size(); ++index) {
        task.advance(static_cast<double>(index) / static_cast<double>(said.size()));
        if (matches[index] < 0) {
            if (!unchanged[index]) // Else its page was deleted on the canvas.
                added[previous].append(syncedPage({.name = said[index].name}, source, index, task));
            continue;
        }
        Page& page = diagram.pages[previous = matches[index]];
        continuedOrigins.insert(page.origin);
        if (unchanged[index] && page.origin.isEmpty())
            page.origin = originOf(source, index);
        page = syncedPage(page, source, index, task);
    }
    QList<Page> pages = added.value(-1);
    for (qsizetype index = 0; index < old.size(); ++index) {
        Page page = diagram.pages[index];
        const bool described = source.format != Format::Markdown || matches.contains(index);
        if (!described && continuedOrigins.contains(page.origin)) // It was drawn or copied by hand.
            page.origin.clear();
        if (described || page.origin.isEmpty())
            pages.append(page);
        pages += added.value(index);
    }
    diagram.pages = pages.isEmpty() ? QList{Page{.name = said.first().name}} : pages;
    return diagram;
}

Diagram withChartsWritten(Diagram diagram, const Loaded& source) {
    QList<Page> written = diagram.pages;
    for (Page& page : written)
        page = page.origin.isEmpty() ? Page() : Page{.mermaid = QString::fromUtf8(writeMermaid(page))};
    const QList<qsizetype> matches = Matching(written, source.diagram.pages).byKey(&Page::mermaid).matches();
    for (qsizetype chart = 0; chart < matches.size(); ++chart)
        if (matches[chart] >= 0)
            diagram.pages[matches[chart]].origin = source.diagram.pages[chart].mermaid;
    diagram.source.digest = chartsDigest(source);
    return diagram;
}

} // namespace elbowroom
