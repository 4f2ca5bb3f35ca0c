#include "review/merge_values.h"

#include "review/drawio_notes.h"

namespace elbowroom {
namespace {

using Values = Versions<QByteArray>;

/// Keys of one object that make one value between them, with that value's name.
struct KeyGroup {
    QString name;
    QStringList keys;
};

const QList<KeyGroup>& keyGroups() {
    static const QList<KeyGroup> groups{{"position", {"x", "y"}},
                                        {"size", {"width", "height"}},
                                        {"ends", {"from", "to"}},
                                        {"label", {"label", "text", "styled"}},
                                        {"place", {"along", "distance", "beside", "offset"}}};
    return groups;
}

/// These follow from the other keys, so they never conflict, and a change in them alone is no edit.
bool isDerivedKey(const QString& key) {
    return key == u"keptRoute" || key == u"under";
}

Values valuesAt(const Versions<Entries>& all, const QString& key) {
    return all.map([&](const Entries& version) { return version[key]; });
}

QStringList keysInOrder(const Versions<Entries>& all) {
    return mergedOrder(all.base.keys(), all.ours.keys(), all.theirs.keys());
}

/// Nothing if both sides changed it, and differently.
std::optional<QByteArray> undisputed(const Values& values) {
    if (values.base == values.theirs || values.ours == values.theirs)
        return values.ours;
    return values.base == values.ours ? std::optional(values.theirs) : std::nullopt;
}

std::optional<Versions<Entries>> splitValues(const Values& values,
                                             std::optional<Entries> (*entriesOf)(const QByteArray&)) {
    const auto [base, ours, theirs] = values.map(entriesOf);
    if (!base || !ours || !theirs)
        return std::nullopt;
    return Versions<Entries>{*base, *ours, *theirs};
}

/// Merges what belongs to one diagram, page, shape or connector. A path is the keys that lead to a value.
class ValueMerger {
public:
    ValueMerger(ConflictLog& log, DiagramPart subject, QString id = {})
        : log_(log), subject_(subject), id_(std::move(id)) {}

    Entries members(const Versions<Entries>& all, const QStringList& path) {
        const bool namedByUser = path.contains(u"data");
        const Entries grouped = namedByUser ? Entries() : groupedMembers(all, path);
        Entries merged;
        for (const QString& key : keysInOrder(all)) {
            const Values values = valuesAt(all, key);
            if (!namedByUser && isGrouped(key))
                merged.set(key, grouped[key]);
            else if (!namedByUser && isDerivedKey(key))
                merged.set(key, undisputed(values).value_or(values.ours));
            else if (const auto agreed = undisputed(values))
                merged.set(key, *agreed);
            else
                merged.set(key, key == drawioNotesKey ? notes(all, path)
                                                      : disputed(values, path + QStringList{key}));
        }
        return merged;
    }

    /// An element of a list, which is kept if one side removed it and the other edited it.
    QByteArray element(const Values& values, const QStringList& path) {
        if (const auto agreed = undisputed(values))
            return *agreed;
        if (!values.ours.isEmpty() && !values.theirs.isEmpty())
            return disputed(values, path);
        const Party remover = values.ours.isEmpty() ? Party::Ours : Party::Theirs;
        const QByteArray kept = values.ours + values.theirs;
        const bool edited =
            std::ranges::any_of(differencesOf(values.base, kept), [](const Difference& difference) {
                return !isDerivedKey(difference.path.value(0));
            });
        return edited && log_.settleRemoval(about(path), remover) != remover ? kept : QByteArray();
    }

private:
    static bool isGrouped(const QString& key) {
        return std::ranges::any_of(keyGroups(),
                                   [&](const KeyGroup& group) { return group.keys.contains(key); });
    }

    [[nodiscard]] Conflict about(const QStringList& path) const { return {subject_, id_, path.join(u'.')}; }

    QByteArray chosen(const Values& values, const QStringList& path) {
        const Party kept = log_.settle(valueConflict(about(path), values.ours, values.theirs));
        return kept == Party::Ours ? values.ours : values.theirs;
    }

    Entries groupedMembers(const Versions<Entries>& all, const QStringList& path) {
        Entries merged;
        for (const auto& [name, keys] : keyGroups()) {
            const Versions<Entries> parts =
                all.map([&keys = keys](Entries version) { return version.takeAll(keys); });
            bool takesOurs = parts.base != parts.ours;
            if (takesOurs && parts.theirs != parts.base && parts.theirs != parts.ours) {
                const Values shown = parts.map(shownTogether);
                takesOurs = log_.settle(valueConflict(about(path + QStringList{name}), shown.ours,
                                                      shown.theirs)) == Party::Ours;
            }
            merged = merged + (takesOurs ? parts.ours : parts.theirs);
        }
        return merged;
    }

    static QByteArray shownTogether(const Entries& parts) { return parts.listJson().mid(1).chopped(1); }

    QByteArray disputed(const Values& values, const QStringList& path) {
        if (const auto objects = splitValues(values, Entries::ofObject))
            return members(*objects, path).objectJson();
        if (const auto items = splitValues(values, Entries::ofItems))
            return elements(*items, path);
        // One side may word a label while the other drags it. Other lists, such as `via`, are one value.
        const auto labels =
            path == QStringList{"labels"} ? splitValues(values, Entries::ofList) : std::nullopt;
        if (labels && labels->ours.keys() == labels->theirs.keys() &&
            (labels->base.keys() == labels->ours.keys() || values.base.isEmpty()))
            return elements(*labels, path);
        return chosen(values, path);
    }

    QByteArray elements(const Versions<Entries>& all, const QStringList& path) {
        Entries merged;
        for (const QString& key : keysInOrder(all))
            merged.set(key, element(valuesAt(all, key), path + QStringList{key}));
        return merged.listJson();
    }

    /// What the model holds too is merged there, and the draw.io writer then corrects the notes.
    QByteArray notes(const Versions<Entries>& owners, const QStringList& path) {
        const Values sources = valuesAt(owners, drawioNotesKey);
        if (sources.ours.isEmpty() || sources.theirs.isEmpty())
            return sources.ours + sources.theirs;
        const QStringList unmodelled =
            sources.base.isEmpty()
                ? unmodelledChanges(owners.ours, owners.theirs)
                : unmodelledChanges(owners.base, owners.ours) + unmodelledChanges(owners.base, owners.theirs);
        const Versions<Entries> all = sources.map(drawioNotes);
        Entries merged;
        for (const QString& key : keysInOrder(all)) {
            const Values values = valuesAt(all, key);
            const std::optional<QByteArray> agreed = undisputed(values);
            merged.set(key, !agreed && unmodelled.contains(key)
                                ? chosen(values, path + QStringList{"drawio", key})
                                : agreed.value_or(values.ours));
        }
        return withDrawioNotes(sources.ours, merged);
    }

    ConflictLog& log_;
    DiagramPart subject_;
    QString id_;
};

} // namespace

Entries mergeMembers(const Versions<Entries>& members, DiagramPart subject, ConflictLog& log) {
    return ValueMerger(log, subject).members(members, {});
}

Entries mergeItems(const Versions<Entries>& items, DiagramPart subject, ConflictLog& log) {
    Entries merged;
    for (const QString& id : keysInOrder(items))
        merged.set(id, ValueMerger(log, subject, id).element(valuesAt(items, id), {}));
    return merged;
}

} // namespace elbowroom
