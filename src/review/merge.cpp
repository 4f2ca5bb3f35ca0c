#include "review/merge.h"

#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "review/json_form.h"
#include "review/merge_references.h"

namespace elbowroom {
namespace {

using Values = Versions<QByteArray>;

QString removalText(bool removedByUs) {
    return removedByUs ? ReviewText::tr("we removed it and they changed it; kept theirs")
                       : ReviewText::tr("they removed it and we changed it; kept ours");
}

/// A three-way merge of JSON values.
class ValueMerger {
public:
    /// Each conflict is added to `conflicts`, if that is not null, as a copy of `about`.
    explicit ValueMerger(QList<Conflict>* conflicts = nullptr, Conflict about = {})
        : conflicts_(conflicts), about_(std::move(about)) {}

    /// An entry that only one side still has is kept if that side changed it.
    Entries entries(const Versions<Entries>& all, const QStringList& path = {}, bool areItems = false) {
        Entries merged;
        for (const QString& key : mergedOrder(all.base.keys(), all.ours.keys(), all.theirs.keys())) {
            const Values values = all.map([&](const Entries& version) { return version[key]; });
            merged.set(key, value(values, path + QStringList{key}, areItems));
        }
        return merged;
    }

private:
    QByteArray value(const Values& values, const QStringList& path, bool isItem) {
        const auto& [base, ours, theirs] = values;
        if (base == theirs || ours == theirs)
            return ours;
        if (base == ours)
            return theirs;
        if (!isItem && path.last() == exporterNotes)
            return ours;
        const bool removed = ours.isEmpty() || theirs.isEmpty();
        if (!removed || !isItem) {
            if (const auto merged = partByPart(values, path))
                return *merged;
        }
        report(path, removed ? removalText(ours.isEmpty())
                             : ReviewText::tr("both sides changed it; kept our %1, not their %2")
                                   .arg(shownValue(ours), shownValue(theirs)));
        return ours.isEmpty() ? theirs : ours;
    }

    std::optional<QByteArray> partByPart(const Values& values, const QStringList& path) {
        // An end's side and place mean nothing on another shape.
        if (path.size() == 2 && (path.last() == u"from" || path.last() == u"to"))
            return std::nullopt;
        if (const auto members = split(values, Entries::ofObject))
            return entries(*members, path, false).objectJson();
        if (const auto items = split(values, Entries::ofItems))
            return entries(*items, path, true).listJson();
        // One side may word a label while the other drags it. Other lists, such as `via`, are one value.
        const auto labels = path.last() == u"labels" ? split(values, Entries::ofList) : std::nullopt;
        if (labels && labels->base.keys() == labels->ours.keys() &&
            labels->base.keys() == labels->theirs.keys())
            return entries(*labels, path, true).listJson();
        return std::nullopt;
    }

    static std::optional<Versions<Entries>> split(const Values& values,
                                                  std::optional<Entries> (*entriesOf)(const QByteArray&)) {
        const auto [base, ours, theirs] = values.map(entriesOf);
        if (!base || !ours || !theirs)
            return std::nullopt;
        return Versions<Entries>{*base, *ours, *theirs};
    }

    void report(QStringList path, const QString& what) {
        if (!conflicts_)
            return;
        Conflict& conflict = conflicts_->emplaceBack(about_);
        if (about_.subject >= DiagramPart::Shape)
            conflict.id = path.takeFirst();
        conflict.what = path.isEmpty() ? what : quoted(path.join(u'.')) + ": " + what;
    }

    QList<Conflict>* conflicts_;
    Conflict about_;
};

class DiagramMerger {
public:
    explicit DiagramMerger(Versions<Diagram> diagrams)
        : diagrams_(std::move(diagrams)),
          keys_{pageKeys(diagrams_.base.pages, diagrams_.base.pages),
                pageKeys(diagrams_.base.pages, diagrams_.ours.pages, "ours"),
                pageKeys(diagrams_.base.pages, diagrams_.theirs.pages, "theirs")} {
        matchPagesAddedByBoth();
        for (qsizetype i = 0; i < keys_.theirs.size(); ++i)
            diagrams_.theirs.pages[i] = withDistinctIds(pagesIn(diagrams_, keys_.theirs[i]));
        forms_ = diagrams_.map(formOf);
    }

    Merged run() {
        DiagramForm form{
            .own = ValueMerger(&conflicts_, {DiagramPart::Diagram}).entries(forms_.map(&DiagramForm::own)),
            .notes = ValueMerger().entries(forms_.map(&DiagramForm::notes)),
            .tables = forms_.theirs.tables + forms_.ours.tables};
        QStringList kept;
        for (const QString& key : mergedOrder(keys_.base, keys_.ours, keys_.theirs)) {
            if (const auto page = mergePage(key, kept.size())) {
                form.pages.append(*page);
                kept.append(key);
            }
        }
        ReadContext unheard;
        Diagram diagram = readElbow(fileOf(form), unheard);
        for (qsizetype i = 0; i < kept.size(); ++i) {
            for (Conflict& conflict : reconcile(diagram.pages[i], pagesIn(diagrams_, kept[i]))) {
                conflict.page = i;
                conflicts_.append(conflict);
            }
        }
        ReadContext context;
        repair(diagram, context); // For example, each side may have removed another of two pages.
        for (const QString& warning : context.warnings())
            conflicts_.append({.subject = DiagramPart::Diagram, .what = warning});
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
    template <class Whole, class Part = typename decltype(Whole::pages)::value_type>
    [[nodiscard]] Versions<Part> pagesIn(const Versions<Whole>& all, const QString& key) const {
        return {all.base.pages.value(keys_.base.indexOf(key)), all.ours.pages.value(keys_.ours.indexOf(key)),
                all.theirs.pages.value(keys_.theirs.indexOf(key))};
    }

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
                    {.subject = DiagramPart::Page, .what = removalText(!weHaveIt), .page = index});
            return only;
        }
        const auto mergePart = [&](DiagramPart subject, Entries PageForm::*part) {
            return ValueMerger(&conflicts_, {.subject = subject, .page = index})
                .entries(page.map(part), {}, subject != DiagramPart::Page);
        };
        return PageForm{mergePart(DiagramPart::Page, &PageForm::own),
                        ValueMerger().entries(page.map(&PageForm::notes)),
                        mergePart(DiagramPart::Shape, &PageForm::shapes),
                        mergePart(DiagramPart::Connector, &PageForm::connectors)};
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
