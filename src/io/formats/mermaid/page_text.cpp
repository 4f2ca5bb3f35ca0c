#include "io/formats/mermaid/page_text.h"

#include "io/formats/file_error.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "model/default_look.h"
#include "model/matching.h"

namespace elbowroom {

using mermaid::ChartView;
using mermaid::Draft;

PageText::PageText(const Page& page, Extent extent) : PageText(of(page, extent)) {}

PageText::PageText(Draft draft, QHash<QString, QString> pageIds)
    : draft_(std::move(draft)), pageIds_(std::move(pageIds)) {}

PageText PageText::of(const Page& page, Extent extent) {
    if (!page.mermaid.isEmpty()) {
        try {
            Draft draft(page.mermaid);
            const ChartView view(page, &draft.chart(), extent == Extent::Portable);
            if (mermaid::revise(draft, view, extent))
                return {std::move(draft), view.pageIds()};
        } catch (const FileError&) {
            // Another program has spoiled the text. The page still holds all that it said.
        }
    }
    const ChartView view(page, nullptr, extent == Extent::Portable);
    return {Draft(mermaid::freshText(view)), view.pageIds()};
}

PageText PageText::replacedBy(const QString& text) const {
    Draft draft(text);
    QHash<QString, QString> pageIds = pageIds_;
    pageIds.removeIf([&](const auto& entry) { return draft.shape(entry.value()) != nullptr; });
    return {std::move(draft), pageIds};
}

Page PageText::said() const {
    Page page = draft_.page();
    renameShapes(page, pageIds_);
    page.mermaid = text();
    // Tints go by the order of the subgraphs. Here all get the first, so that adding one restyles no other.
    Page single;
    for (Shape& shape : page.shapes) {
        single.shapes = {shape};
        applyDefaultLook(single);
        shape = single.shapes[0];
    }
    applyDefaultLookToLines(page);
    return page;
}

QList<mermaid::Correction> PageText::corrections() const {
    return mermaid::correctionsOf(text(), draft_.chart());
}

LayoutHints PageText::hints() const {
    LayoutHints hints = draft_.hints();
    for (auto& [from, to] : hints.hiddenLinks) {
        from = pageIds_.value(from, from);
        to = pageIds_.value(to, to);
    }
    return hints;
}

QList<TextPlace> PageText::placesOn(const Page& page) const {
    using Type = mermaid::Statement::Type;
    const QList<qsizetype> connectors = matchedByEnds(page.connectors, said().connectors);
    QList<TextPlace> places;
    const auto addLinks = [&](const mermaid::Hop& hop, qsizetype count) {
        for (qsizetype link = hop.firstLink; link < hop.firstLink + count; ++link)
            if (const qsizetype index = connectors.value(draft_.connectorOfLink(link), -1); index >= 0)
                places.append({hop.marks, page.connectors[index].id, true});
    };
    for (const mermaid::Statement& statement : draft_.chart().statements) {
        if (statement.type == Type::LinkStyle || statement.type == Type::ClassDefinition)
            continue;
        for (qsizetype i = 0; i < statement.groups.size(); ++i) {
            for (const mermaid::Mention& mention : statement.groups[i])
                if (draft_.shape(mention.id))
                    places.append({statement.type == Type::Subgraph ? statement.span : mention.whole,
                                   pageIds_.value(mention.id, mention.id)});
            if (i < statement.hops.size())
                addLinks(statement.hops[i], statement.groups[i].size() * statement.groups[i + 1].size());
        }
    }
    return places;
}

QString mermaidToKeep(const Page& page) try {
    return page.mermaid.isEmpty() ? QString() : PageText(page, PageText::Extent::Content).text();
} catch (const FileError&) {
    return {};
}

} // namespace elbowroom
