#include "review/merge.h"

#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "review/list_order.h"
#include "review/merge_references.h"
#include "review/page_matching.h"

namespace elbowroom {
namespace {

class DiagramMerger {
public:
    explicit DiagramMerger(Versions<Diagram> diagrams)
        : diagrams_(std::move(diagrams)),
          keys_{pageKeys(diagrams_.base.pages), pageKeys(diagrams_.base.pages, diagrams_.ours.pages, "ours"),
                pageKeys(diagrams_.base.pages, diagrams_.theirs.pages, "theirs")} {
        matchPagesAddedByBoth();
        for (qsizetype i = 0; i < keys_.theirs.size(); ++i)
            diagrams_.theirs.pages[i] = withDistinctIds(pagesAt(keys_.theirs[i]));
        forms_ = diagrams_.map(formOf);
    }

    Merged run() {
        QList<Clash> clashes;
        DiagramForm form{
            .own = mergeMembers(forms_.map(&DiagramForm::own), clashes),
            .notes = mergeQuietly(forms_.map(&DiagramForm::notes)),
            // With no base nothing counts as removed, so whatever either side refers to is there.
            .tables = mergeQuietly({{}, forms_.ours.tables, forms_.theirs.tables})};
        note(DiagramPart::Diagram, clashes, 0);
        QStringList kept;
        for (const QString& key : mergedOrder(keys_.base, keys_.ours, keys_.theirs)) {
            if (const auto page = mergePage(key, kept.size())) {
                form.pages.append(*page);
                kept.append(key);
            }
        }
        ReadContext context;
        Diagram diagram = readElbow(fileOf(form), context);
        for (qsizetype i = 0; i < kept.size(); ++i) {
            for (Conflict& conflict : reconcile(diagram.pages[i], pagesAt(kept[i]))) {
                conflict.page = i;
                conflicts_.append(conflict);
            }
        }
        repairWhatIsLeft(diagram);
        return {diagram, conflicts_};
    }

private:
    void matchPagesAddedByBoth() {
        for (qsizetype their = 0; their < keys_.theirs.size(); ++their) {
            for (qsizetype our = 0; our < keys_.ours.size() && keys_.theirs[their].startsWith("theirs");
                 ++our) {
                if (keys_.ours[our].startsWith("ours") && !keys_.theirs.contains(keys_.ours[our]) &&
                    diagrams_.ours.pages[our] == diagrams_.theirs.pages[their])
                    keys_.theirs[their] = keys_.ours[our];
            }
        }
    }

    /// Empty where a version lacks the page.
    template <class Whole>
    [[nodiscard]] Versions<typename decltype(Whole::pages)::value_type> pagesIn(const Versions<Whole>& wholes,
                                                                                const QString& key) const {
        return {wholes.base.pages.value(keys_.base.indexOf(key)),
                wholes.ours.pages.value(keys_.ours.indexOf(key)),
                wholes.theirs.pages.value(keys_.theirs.indexOf(key))};
    }

    [[nodiscard]] Versions<Page> pagesAt(const QString& key) const { return pagesIn(diagrams_, key); }

    std::optional<PageForm> mergePage(const QString& key, qsizetype index) {
        const Versions<PageForm> page = pagesIn(forms_, key);
        const bool weHaveIt = keys_.ours.contains(key);
        if (!weHaveIt || !keys_.theirs.contains(key)) {
            const PageForm& only = weHaveIt ? page.ours : page.theirs;
            if (only.own == page.base.own && only.shapes == page.base.shapes &&
                only.connectors == page.base.connectors)
                return std::nullopt;
            if (keys_.base.contains(key))
                conflicts_.append(
                    {.subject = DiagramPart::Page, .what = removalClashText(!weHaveIt), .page = index});
            return only;
        }
        const auto mergePart = [&](DiagramPart subject, Entries PageForm::*part) {
            QList<Clash> clashes;
            Entries merged =
                (subject == DiagramPart::Page ? mergeMembers : mergeItems)(page.map(part), clashes);
            note(subject, clashes, index);
            return merged;
        };
        return PageForm{mergePart(DiagramPart::Page, &PageForm::own),
                        mergeQuietly(page.map(&PageForm::notes)),
                        mergePart(DiagramPart::Shape, &PageForm::shapes),
                        mergePart(DiagramPart::Connector, &PageForm::connectors)};
    }

    void note(DiagramPart subject, const QList<Clash>& clashes, qsizetype page) {
        for (auto [path, what] : clashes) {
            const QString id = subject == DiagramPart::Shape || subject == DiagramPart::Connector
                                   ? path.takeFirst()
                                   : QString();
            conflicts_.append(
                {subject, id, path.isEmpty() ? what : quoted(path.join(u'.')) + ": " + what, page});
        }
    }

    /// Such as a diagram from which each side removed another of its two pages.
    void repairWhatIsLeft(Diagram& diagram) {
        ReadContext context;
        repair(diagram, context);
        for (const QString& warning : context.warnings())
            conflicts_.append({.subject = DiagramPart::Diagram, .what = warning});
    }

    Versions<Diagram> diagrams_;
    Versions<QStringList> keys_; ///< Of each version's pages.
    Versions<DiagramForm> forms_;
    QList<Conflict> conflicts_;
};

} // namespace

Merged merge(const Diagram& base, const Diagram& ours, const Diagram& theirs) {
    return DiagramMerger({base, ours, theirs}).run();
}

QString conflictText(const Conflict& conflict) {
    QStringList parts;
    if (conflict.subject != DiagramPart::Diagram)
        parts.append(ReviewText::tr("page %1").arg(conflict.page + 1));
    if (conflict.subject == DiagramPart::Shape)
        parts.append(ReviewText::tr("shape %1").arg(quoted(conflict.id)));
    if (conflict.subject == DiagramPart::Connector)
        parts.append(ReviewText::tr("connector %1").arg(quoted(conflict.id)));
    return (parts << conflict.what).join(": ");
}

} // namespace elbowroom
