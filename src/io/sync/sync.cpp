#include "io/sync/sync.h"

#include "io/formats/mermaid/page_text.h"
#include "io/sync/page_update.h"

#include <QMap>

#include <algorithm>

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

/// For each page of a source, the page of the diagram that it describes.
class PagePairing {
public:
    PagePairing(const QList<Page>& pages, const QList<Page>& sources)
        : pages_(pages), sources_(sources), matches_(sources.size(), -1), taken_(pages.size(), false) {}

    QList<qsizetype> run() {
        pairBySameText();
        pairBySharedShapes();
        pairInOrder();
        return matches_;
    }

private:
    void pair(qsizetype source, qsizetype page) {
        if (matches_[source] < 0 && !taken_[page]) {
            matches_[source] = page;
            taken_[page] = true;
        }
    }

    void pairBySameText() {
        QHash<QString, QList<qsizetype>> byText;
        for (qsizetype page = 0; page < pages_.size(); ++page)
            if (!pages_[page].mermaid.isEmpty())
                byText[pages_[page].mermaid].append(page);
        for (qsizetype source = 0; source < sources_.size(); ++source)
            if (QList<qsizetype>& same = byText[sources_[source].mermaid]; !same.isEmpty())
                pair(source, same.takeFirst());
    }

    /// Ids such as A and B are in many charts, so a shared label counts for more.
    void pairBySharedShapes() {
        QMultiHash<QString, std::pair<qsizetype, QString>> shapes;
        for (qsizetype page = 0; page < pages_.size(); ++page)
            for (const Shape& shape : taken_[page] ? QList<Shape>() : pages_[page].shapes)
                shapes.insert(shape.id, {page, shape.label});
        QList<std::tuple<qsizetype, qsizetype, qsizetype>> bids; // The score, negated; the source; the page.
        for (qsizetype source = 0; source < sources_.size(); ++source) {
            QMap<qsizetype, qsizetype> scores;
            for (const Shape& shape : matches_[source] < 0 ? sources_[source].shapes : QList<Shape>())
                for (const auto& [page, label] : shapes.values(shape.id))
                    scores[page] += label == shape.label ? 4 : 1;
            if (const auto best = std::max_element(scores.cbegin(), scores.cend()); best != scores.cend())
                bids.append({-best.value(), source, best.key()});
        }
        std::ranges::sort(bids);
        for (const auto& [score, source, page] : std::as_const(bids))
            pair(source, page);
    }

    /// A page that was drawn by hand is not given up for a chart that has nothing in common with it,
    /// unless it is the only one.
    void pairInOrder() {
        const auto isFree = [&](qsizetype page) {
            return !taken_[page] &&
                   (pages_.size() == 1 || pages_[page].shapes.isEmpty() || !pages_[page].mermaid.isEmpty());
        };
        for (qsizetype source = 0, page = 0; source < sources_.size(); ++source) {
            while (page < pages_.size() && !isFree(page))
                ++page;
            if (page < pages_.size())
                pair(source, page);
        }
    }

    const QList<Page>& pages_;
    const QList<Page>& sources_;
    QList<qsizetype> matches_;
    QList<bool> taken_;
};

} // namespace

Diagram synced(Diagram diagram, const Loaded& source, const Task& task) {
    const QList<Page> old = diagram.pages;
    const QList<Page>& said = source.diagram.pages;
    const QList<qsizetype> matches = PagePairing(old, said).run();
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
