#include "review/merge_values.h"

#include "review/list_order.h"
#include "review/review_text.h"

namespace elbowroom {
namespace {

using Values = Versions<QByteArray>;

class ValueMerger {
public:
    explicit ValueMerger(QList<Clash>& clashes) : clashes_(clashes) {}

    /// An entry that only one side still has is kept if that side changed it.
    Entries entries(const Versions<Entries>& all, const QStringList& path, bool areItems) {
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
        clashes_.append({path, removed ? removalClashText(ours.isEmpty())
                                       : ReviewText::tr("both sides changed it; kept our %1, not their %2")
                                             .arg(shownValue(ours), shownValue(theirs))});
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

    QList<Clash>& clashes_;
};

} // namespace

Entries mergeMembers(const Versions<Entries>& members, QList<Clash>& clashes) {
    return ValueMerger(clashes).entries(members, {}, false);
}

Entries mergeItems(const Versions<Entries>& items, QList<Clash>& clashes) {
    return ValueMerger(clashes).entries(items, {}, true);
}

Entries mergeQuietly(const Versions<Entries>& members) {
    QList<Clash> ignored;
    return mergeMembers(members, ignored);
}

QString removalClashText(bool removedByUs) {
    return removedByUs ? ReviewText::tr("we removed it and they changed it; kept theirs")
                       : ReviewText::tr("they removed it and we changed it; kept ours");
}

} // namespace elbowroom
