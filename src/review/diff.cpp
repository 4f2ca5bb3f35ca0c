#include "review/diff.h"

#include "io/formats/file_error.h"
#include "io/formats/json_text.h"
#include "review/drawio_notes.h"

#include <array>

namespace elbowroom {
namespace {

QList<Difference> memberDifferences(const Entries& before, const Entries& after,
                                    const QStringList& path = {}) {
    QList<Difference> differences;
    const Entries both = after + before;
    for (const QString& key : both.keys())
        if (key != drawioNotesKey)
            differences += differencesOf(before[key], after[key], path + QStringList{key});
    for (const QString& key : unmodelledChanges(before, after))
        differences.append({path + QStringList{"drawio", key}, drawioNotes(before[drawioNotesKey])[key],
                            drawioNotes(after[drawioNotesKey])[key]});
    return differences;
}

/// The difference in "order" of each key that was moved within its list.
QHash<QString, QList<Difference>> reorderings(const QStringList& before, const QStringList& after) {
    const QSet<QString> moved = movedKeys(before, after);
    QHash<QString, QList<Difference>> moves;
    for (qsizetype i = 0; i < before.size(); ++i)
        if (moved.contains(before[i]))
            moves[before[i]].append({{"order"}, QByteArray::number(i + 1)});
    for (qsizetype i = 0; i < after.size(); ++i)
        if (moved.contains(after[i]))
            moves[after[i]].first().after = QByteArray::number(i + 1);
    return moves;
}

/// The changes have no names yet.
QList<Change> itemChanges(DiagramPart subject, const Entries& before, const Entries& after) {
    const auto moves = reorderings(before.keys(), after.keys());
    QList<Change> changes;
    const Entries both = after + before;
    for (const QString& id : both.keys()) {
        Change change{.subject = subject, .id = id};
        if (!before.contains(id) || !after.contains(id))
            change.type = after.contains(id) ? Change::Type::Added : Change::Type::Removed;
        else
            change.differences = differencesOf(before[id], after[id]);
        change.differences += moves[id];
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

/// Counted from 1, in the new diagram if it has the page.
qsizetype pageNumber(const PageDiff& page) {
    return page.after.value_or(page.before.value_or(0)) + 1;
}

QString changeLine(const Change& change) {
    QStringList words{std::array{"+", "-", "~"}.at(static_cast<std::size_t>(change.type)),
                      subjectName(change.subject)};
    // A shape without a label is named by its id.
    if (const QString id = quoted(change.id); !change.id.isEmpty() && id != change.name)
        words.append(id.mid(1).chopped(1));
    if (!change.name.isEmpty())
        words.append(change.name);
    return words.join(u' ') + (change.differences.isEmpty() ? QString() : ": " + differencesText(change)) +
           u'\n';
}

/// The members that say what became of the subject.
QByteArray changeMembers(const Change& change) {
    QByteArrayList keys;
    for (const QString& key : change.keys())
        keys.append(jsonString(key));
    const QByteArray type =
        std::array{"added", "removed", "changed"}.at(static_cast<std::size_t>(change.type));
    return R"("change": ")" + type + R"(", "keys": [)" + keys.join(", ") + ']';
}

} // namespace

QList<Difference> differencesOf(const QByteArray& before, const QByteArray& after, const QStringList& path) {
    if (before == after)
        return {};
    for (const auto entriesOf : {Entries::ofObject, Entries::ofItems, Entries::ofList}) {
        const auto old = entriesOf(before);
        const auto now = entriesOf(after);
        // A list whose length changed has no elements that are sure to correspond.
        if (!old || !now || (entriesOf == Entries::ofList && old->keys() != now->keys()))
            continue;
        if (QList<Difference> inner = memberDifferences(*old, *now, path);
            !inner.isEmpty() || entriesOf != Entries::ofItems)
            return inner;
    }
    return {{path, before, after}};
}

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
    const QList<Difference> settings = memberDifferences(oldForm.own, newForm.own);
    if (!settings.isEmpty() && !before.pages.isEmpty() && !after.pages.isEmpty())
        diff.settings.append({.subject = DiagramPart::Diagram, .differences = settings});

    const QStringList oldKeys = pageKeys(before.pages, before.pages);
    const QStringList newKeys = pageKeys(before.pages, after.pages, "new");
    const auto moves = reorderings(oldKeys, newKeys);
    QStringList keys = newKeys + oldKeys;
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        const qsizetype old = oldKeys.indexOf(key);
        const qsizetype now = newKeys.indexOf(key);
        PageDiff page{.before = old < 0 ? std::nullopt : std::optional(old),
                      .after = now < 0 ? std::nullopt : std::optional(now)};
        page.name = page.after ? after.pages[now].name : before.pages[old].name;
        Change own{.subject = DiagramPart::Page, .name = quoted(page.name)};
        if (page.before && page.after)
            own.differences = memberDifferences(oldForm.pages[old].own, newForm.pages[now].own) + moves[key];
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

QString differencesText(const Change& change) {
    QStringList parts;
    for (const auto& [path, before, after] : change.differences)
        parts.append(
            QStringLiteral("%1 %2 → %3")
                .arg(quoted(path.join(u'.')).mid(1).chopped(1), shownValue(before), shownValue(after)));
    return parts.join(", ");
}

QString diffText(const Diff& diff) {
    QString text;
    for (const Change& change : diff.settings)
        text += changeLine(change);
    for (const PageDiff& page : diff.pages) {
        text += QStringLiteral("@ page %1 %2\n").arg(QString::number(pageNumber(page)), quoted(page.name));
        for (const Change& change : page.changes)
            text += changeLine(change);
    }
    return text;
}

QString diagramText(const Diagram& diagram) {
    const auto line = [](const Change& about, Entries members) {
        members.takeAll({"format", "version", "id", "keptRoute"});
        const Entries notes = drawioNotes(members.take(drawioNotesKey));
        QStringList parts;
        for (const QString& key : members.keys())
            parts.append(key + u' ' + members[key]);
        for (const QString& key : notes.keys())
            if (about.subject != DiagramPart::Page)
                parts.append("drawio." + key + u' ' + notes[key]);
        return (subjectName(about.subject) + (u' ' + about.id)).trimmed() + ": " + parts.join(", ") + u'\n';
    };
    const DiagramForm form = formOf(diagram);
    QString text = line({DiagramPart::Diagram}, form.own);
    for (const PageForm& page : form.pages) {
        text += line({DiagramPart::Page}, page.own);
        for (const auto& [subject, items] :
             {std::pair(DiagramPart::Shape, page.shapes), std::pair(DiagramPart::Connector, page.connectors)})
            for (const QString& id : items.keys())
                text += line({subject, id}, Entries::ofObject(items[id]).value());
    }
    return text;
}

QByteArray diffJson(const Diff& diff) {
    QByteArrayList items;
    QByteArrayList others;
    for (const Change& change : diff.settings)
        others.append(R"({"item": "diagram", )" + changeMembers(change) + '}');
    for (const PageDiff& page : diff.pages) {
        for (const Change& change : page.changes) {
            const QByteArray start = R"({"page": )" + QByteArray::number(pageNumber(page)) +
                                     R"(, "item": ")" + subjectName(change.subject) + "\", ";
            if (change.subject == DiagramPart::Page)
                others.append(start + changeMembers(change) + '}');
            else
                items.append(start + R"("id": )" + jsonString(change.id) + ", " + changeMembers(change) +
                             '}');
        }
    }
    return R"({"changes": )" + jsonLines(items) + R"(, "others": )" + jsonLines(others) + "}\n";
}

} // namespace elbowroom
