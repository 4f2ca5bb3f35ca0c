#include "review/diff.h"

#include "io/formats/file_error.h"
#include "review/json_form.h"
#include "review/list_order.h"
#include "review/page_matching.h"

namespace elbowroom {
namespace {

QList<Difference> differencesOf(const Entries& before, const Entries& after, const QStringList& path = {});

QList<Difference> differencesOf(const QByteArray& before, const QByteArray& after, const QStringList& path) {
    if (before == after)
        return {};
    for (const auto entriesOf : {Entries::ofObject, Entries::ofItems, Entries::ofList}) {
        const auto old = entriesOf(before);
        const auto now = entriesOf(after);
        // A list whose length changed has no elements that are sure to correspond.
        if (!old || !now || (entriesOf == Entries::ofList && old->keys() != now->keys()))
            continue;
        if (const QList<Difference> inner = differencesOf(*old, *now, path);
            !inner.isEmpty() || entriesOf != Entries::ofItems)
            return inner;
    }
    return {{path, before, after}};
}

QList<Difference> differencesOf(const Entries& before, const Entries& after, const QStringList& path) {
    QList<Difference> differences;
    for (const QString& key : keysOfBoth(after, before))
        if (key != exporterNotes)
            differences += differencesOf(before[key], after[key], path + QStringList{key});
    return differences;
}

/// Finds the entries of a list that were moved within it.
class Reordering {
public:
    Reordering(const QStringList& before, const QStringList& after) {
        const QSet<QString> moved = movedKeys(before, after);
        for (qsizetype i = 0; i < before.size(); ++i)
            if (moved.contains(before[i]))
                moves_.insert(before[i], {{"order"}, QByteArray::number(i + 1)});
        for (qsizetype i = 0; i < after.size(); ++i)
            if (moved.contains(after[i]))
                moves_[after[i]].after = QByteArray::number(i + 1);
    }

    [[nodiscard]] QList<Difference> of(const QString& key) const {
        return moves_.contains(key) ? QList{moves_[key]} : QList<Difference>();
    }

private:
    QHash<QString, Difference> moves_;
};

/// The changes have no names yet.
QList<Change> itemChanges(DiagramPart subject, const Entries& before, const Entries& after) {
    const Reordering reordering(before.keys(), after.keys());
    QList<Change> changes;
    for (const QString& id : keysOfBoth(after, before)) {
        Change change{.subject = subject, .id = id};
        if (!before.contains(id) || !after.contains(id))
            change.type = after.contains(id) ? Change::Type::Added : Change::Type::Removed;
        else if (before[id] != after[id])
            change.differences =
                differencesOf(Entries::ofObject(before[id]).value(), Entries::ofObject(after[id]).value());
        change.differences += reordering.of(id);
        if (change.type != Change::Type::Changed || !change.differences.isEmpty())
            changes.append(change);
    }
    return changes;
}

QList<Change> itemChanges(const Page& before, const PageForm& oldForm, const Page& after,
                          const PageForm& newForm) {
    QList<Change> changes = itemChanges(DiagramPart::Shape, oldForm.shapes, newForm.shapes) +
                            itemChanges(DiagramPart::Connector, oldForm.connectors, newForm.connectors);
    const ItemNames oldNames(before);
    const ItemNames newNames(after);
    for (Change& change : changes) {
        const ItemNames& names = change.type == Change::Type::Removed ? oldNames : newNames;
        change.name =
            change.subject == DiagramPart::Shape ? names.shape(change.id) : names.connector(change.id);
    }
    return changes;
}

std::optional<qsizetype> placeIn(const QStringList& keys, const QString& key) {
    const qsizetype index = keys.indexOf(key);
    return index < 0 ? std::nullopt : std::optional(index);
}

} // namespace

QStringList Change::keys() const {
    QStringList firsts;
    for (const Difference& difference : differences)
        firsts.append(difference.path.value(0));
    firsts.removeDuplicates();
    return firsts;
}

Diff compare(const Diagram& before, const Diagram& after) {
    const DiagramForm oldForm = formOf(before);
    const DiagramForm newForm = formOf(after);
    Diff diff;
    const QList<Difference> settings = differencesOf(oldForm.own, newForm.own);
    if (!settings.isEmpty() && !before.pages.isEmpty() && !after.pages.isEmpty())
        diff.settings.append({.subject = DiagramPart::Diagram, .differences = settings});

    const QStringList oldKeys = pageKeys(before.pages);
    const QStringList newKeys = pageKeys(before.pages, after.pages, "new");
    const Reordering reordering(oldKeys, newKeys);
    QStringList keys = newKeys + oldKeys;
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        PageDiff page{.before = placeIn(oldKeys, key), .after = placeIn(newKeys, key)};
        const qsizetype old = page.before.value_or(-1);
        const qsizetype now = page.after.value_or(-1);
        page.name = page.after ? after.pages[now].name : before.pages[old].name;
        Change own{.subject = DiagramPart::Page, .name = quoted(page.name)};
        if (page.before && page.after)
            own.differences =
                differencesOf(oldForm.pages[old].own, newForm.pages[now].own) + reordering.of(key);
        else
            own.type = page.after ? Change::Type::Added : Change::Type::Removed;
        if (own.type != Change::Type::Changed || !own.differences.isEmpty())
            page.changes.append(own);
        page.changes += itemChanges(before.pages.value(old), oldForm.pages.value(old), after.pages.value(now),
                                    newForm.pages.value(now));
        if (!page.changes.isEmpty())
            diff.pages.append(page);
    }
    return diff;
}

} // namespace elbowroom
