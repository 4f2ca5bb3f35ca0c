#include "review/merge.h"

#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/mermaid/text_merge.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "review/merge_ids.h"
#include "review/merge_references.h"
#include "review/merge_routes.h"
#include "review/merge_values.h"

namespace elbowroom {
namespace {

/// The keys of each version's pages, which are equal for the pages that are one.
Versions<QStringList> pageKeysOf(const Versions<Diagram>& diagrams) {
    const auto& [base, ours, theirs] = diagrams;
    Versions<QStringList> keys{pageKeys(base.pages, base.pages), pageKeys(base.pages, ours.pages, "ours"),
                               pageKeys(base.pages, theirs.pages, "theirs")};
    // Two branches may each add a "Page 2", so with an ancestor a name alone does not make two pages one.
    const QStringList alike = pageKeys(ours.pages, theirs.pages, "theirs");
    for (qsizetype their = 0; their < alike.size(); ++their) {
        if (!keys.theirs[their].startsWith("theirs") || alike[their].startsWith("theirs"))
            continue;
        const qsizetype our = alike[their].toLongLong();
        if (keys.ours[our].startsWith("ours") &&
            (base.pages.isEmpty() || ours.pages[our] == theirs.pages[their] ||
             haveMostInCommon(ours.pages[our], theirs.pages[their])))
            keys.theirs[their] = keys.ours[our];
    }
    return keys;
}

QString mergedChart(const Versions<QString>& texts) {
    return mermaid::mergedText(texts.base, texts.ours, texts.theirs);
}

/// The stages are in order: which items are the same, which routes count, each value, and then what the
/// values refer to.
Page mergedPage(Versions<Page>& pages, ConflictLog& log) {
    if (pages.base == pages.ours || pages.base == pages.theirs)
        return pages.base == pages.ours ? pages.theirs : pages.ours;
    alignIds(pages, log);
    dropComputedRoutes(pages);
    const Versions<DiagramForm> forms = pages.map([](const Page& page) { return formOf({.pages = {page}}); });
    const Versions<PageForm> form = forms.map([](const DiagramForm& whole) { return whole.pages.first(); });
    DiagramForm merged{.own = forms.ours.own, .tables = forms.theirs.tables + forms.ours.tables};
    merged.pages = {{.own = mergeMembers(form.map(&PageForm::own), DiagramPart::Page, log),
                     .shapes = mergeItems(form.map(&PageForm::shapes), DiagramPart::Shape, log),
                     .connectors = mergeItems(form.map(&PageForm::connectors), DiagramPart::Connector, log)}};
    ReadContext unheard;
    Page page = readElbow(fileOf(merged), unheard).pages.first();
    page.mermaid = mergedChart(pages.map(&Page::mermaid));
    page.origin = mergedChart(pages.map(&Page::origin));
    reconcile(page, pages, log);
    releaseStaleRoutes(page, pages);
    return page;
}

/// The diagram without its pages.
Diagram mergedSettings(const Versions<Diagram>& diagrams, ConflictLog& log) {
    const Versions<DiagramForm> forms = diagrams.map([](Diagram diagram) {
        diagram.pages = {Page()};
        return formOf(diagram);
    });
    ReadContext unheard;
    Diagram merged =
        readElbow(fileOf({.own = mergeMembers(forms.map(&DiagramForm::own), DiagramPart::Diagram, log),
                          .pages = forms.ours.pages}),
                  unheard);
    merged.pages.clear();
    merged.source = (diagrams.ours.source == diagrams.base.source ? diagrams.theirs : diagrams.ours).source;
    return merged;
}

/// For a page of the base that one side removed.
bool outlivesRemoval(const Page& base, const Page& kept, Party remover, ConflictLog& log) {
    return !compare({.pages = {base}}, {.pages = {kept}}).isEmpty() &&
           log.settleRemoval({.subject = DiagramPart::Page}, remover) != remover;
}

} // namespace

Merged merge(const Diagram& base, const Diagram& ours, const Diagram& theirs, const Resolutions& choices) {
    ConflictLog log(choices);
    const Versions<Diagram> diagrams{base, ours, theirs};
    Diagram diagram = mergedSettings(diagrams, log);
    const Versions<QStringList> keys = pageKeysOf(diagrams);
    for (const QString& key : mergedOrder(keys.base, keys.ours, keys.theirs)) {
        const auto [old, our, their] = keys.map([&](const QStringList& all) { return all.indexOf(key); });
        Versions<Page> pages{base.pages.value(old), ours.pages.value(our), theirs.pages.value(their)};
        log.enterPage(key, diagram.pages.size(), &pages);
        const Page& only = our < 0 ? pages.theirs : pages.ours;
        if (our >= 0 && their >= 0)
            diagram.pages.append(mergedPage(pages, log));
        else if (old < 0 || outlivesRemoval(pages.base, only, our < 0 ? Party::Ours : Party::Theirs, log))
            diagram.pages.append(only);
    }
    log.enterPage({}, 0, nullptr);
    ReadContext context;
    repair(diagram, context); // For example, each side may have removed another of two pages.
    for (const QString& warning : context.warnings())
        log.settle({.subject = DiagramPart::Diagram, .what = warning});
    return {diagram, log.conflicts()};
}

} // namespace elbowroom
