#include "review/merge_ids.h"

#include "io/formats/json_text.h"

namespace elbowroom {
namespace {

using Renames = QHash<QString, QString>;
using Matches = QList<qsizetype>;

QString pointKey(QPointF point) {
    return QStringLiteral("%1,%2").arg(point.x()).arg(point.y());
}

QString endKey(const End& end) {
    return end.shape.value_or(end.connector.value_or(pointKey(end.point)));
}

/// What tells an item from others when its id does not.
QStringList contentKeyOf(const Shape& shape) {
    return {shape.label, pointKey(shape.box.topLeft()), QString::number(static_cast<int>(shape.kind))};
}

QStringList contentKeyOf(const Connector& connector) {
    QStringList words;
    for (const Label& label : connector.labels)
        words.append(label.text);
    return {endKey(connector.from) + u'\n' + endKey(connector.to), words.join(u'\n')};
}

/// The first part of the content, a shape's label or a connector's ends, outweighs all the rest.
template <class Item>
int contentLikeness(const Item& first, const Item& second) {
    const QStringList one = contentKeyOf(first);
    const QStringList other = contentKeyOf(second);
    int score = 0;
    for (qsizetype i = 0; i < one.size(); ++i)
        score += one[i] == other[i] ? (i == 0 ? 3 : 1) : 0;
    return score;
}

/// A rebase merges several times, and an earlier merge may have turned the base's "x" into this side's "x-2".
/// Gives such items their old ids back, and takes the id from the item that has it now.
template <class Item>
QList<Item> withEarlierRenamesUndone(const QList<Item>& base, const QList<Item>& side) {
    const auto old = byId(base);
    auto holders = byId(side);
    for (const Item& item : side) {
        const QString stem = item.id.section(u'-', 0, -2);
        const Item* original = old.value(stem);
        if (!original || old.contains(item.id) || item.id.section(u'-', -1).toInt() < 2)
            continue;
        const Item* holder = holders.value(stem);
        if (contentLikeness(*original, item) > (holder ? contentLikeness(*original, *holder) : 2)) {
            holders.remove(item.id);
            holders.insert(stem, &item);
        }
    }
    QList<Item> undone = side;
    for (Item& item : undone)
        item.id.clear();
    for (const auto& [id, holder] : holders.asKeyValueRange())
        undone[holder - side.data()].id = id;
    return undone;
}

Matches continuedShapes(const QList<Shape>& base, const QList<Shape>& side) {
    const QList<Shape> shapes = withEarlierRenamesUndone(base, side);
    return Matching(base, shapes)
        .byKey(&Shape::id)
        .byKey([](const Shape& shape) { return shape.label.isEmpty() ? QStringList() : contentKeyOf(shape); })
        .matches();
}

/// The links of a text have no ids of their own, so they are known by their ends.
Matches continuedConnectors(const QList<Connector>& base, const QList<Connector>& side, bool fromText) {
    const QList<Connector> connectors = withEarlierRenamesUndone(base, side);
    Matching matching(base, connectors);
    if (!fromText)
        return matching.byKey(&Connector::id).matches();
    return matching.byKey([](const Connector& line) { return contentKeyOf(line) << line.id; })
        .byKey([](const Connector& line) { return contentKeyOf(line); })
        .byKey([](const Connector& line) { return contentKeyOf(line).first(1) << line.id; })
        .byKey([](const Connector& line) { return contentKeyOf(line).first(1); })
        .byKey([](const Connector& line) {
            return QStringList{endKey(line.from), line.id};
        })
        .byKey([](const Connector& line) {
            return QStringList{endKey(line.to), line.id};
        })
        .matches();
}

/// One item through the three versions.
struct Identity {
    /// Where two items want one id, the first of these claims keeps it.
    enum class Claim { Renamed, Kept, Added, Removed };

    Versions<std::optional<QString>> ids;
    QString wanted;
    Claim claim = Claim::Added;
    QStringList content; ///< Decides between equal claims, so that it does not matter who merges.
};

void chooseIdOfOld(Identity& item, DiagramPart subject, ConflictLog& log) {
    const QString& base = item.wanted;
    const QString ours = item.ids.ours.value_or(base);
    const QString theirs = item.ids.theirs.value_or(base);
    bool takesOurs = ours != base;
    if (takesOurs && theirs != base && theirs != ours && subject == DiagramPart::Shape)
        takesOurs = log.settle(valueConflict({subject, base, "id"}, jsonString(ours), jsonString(theirs))) ==
                    Party::Ours;
    item.claim = item.ids.ours && item.ids.theirs ? Identity::Claim::Kept : Identity::Claim::Removed;
    if (ours != base || theirs != base)
        item.claim = Identity::Claim::Renamed;
    item.wanted = takesOurs ? ours : theirs;
}

Versions<Renames> distinctIds(QList<Identity> items) {
    std::ranges::stable_sort(items, {},
                             [](const Identity& item) { return std::tie(item.claim, item.content); });
    QSet<QString> wanted;
    for (const Identity& item : std::as_const(items))
        wanted.insert(item.wanted);
    QSet<QString> given;
    Versions<Renames> renames;
    for (const Identity& item : std::as_const(items)) {
        QString id = item.wanted;
        for (int copy = 2; given.contains(id) || (id != item.wanted && wanted.contains(id)); ++copy)
            id = item.wanted + u'-' + QString::number(copy);
        given.insert(id);
        for (const auto& [own, all] :
             {std::pair(item.ids.base, &renames.base), std::pair(item.ids.ours, &renames.ours),
              std::pair(item.ids.theirs, &renames.theirs)})
            if (own && own != id)
                all->insert(*own, id);
    }
    return renames;
}

/// `continued` matches a side's items to the base's, and `addedByBoth` their new items to ours.
template <class Item>
Versions<Renames> renamesOf(const Versions<QList<Item>>& lists, const auto& continued,
                            const auto& addedByBoth, DiagramPart subject, ConflictLog& log) {
    QList<Identity> items;
    for (const Item& item : lists.base)
        items.append({.ids = {.base = item.id}, .wanted = item.id});
    const auto newItemsOf = [&](const QList<Item>& side, auto id) {
        const Matches matches = continued(lists.base, side);
        QList<Item> added;
        for (qsizetype i = 0; i < side.size(); ++i) {
            if (matches[i] < 0)
                added.append(side[i]);
            else
                items[matches[i]].ids.*id = side[i].id;
        }
        return added;
    };
    const QList<Item> ours = newItemsOf(lists.ours, &decltype(Identity::ids)::ours);
    const QList<Item> theirs = newItemsOf(lists.theirs, &decltype(Identity::ids)::theirs);
    for (Identity& item : items)
        chooseIdOfOld(item, subject, log);
    for (const Item& item : ours)
        items.append({.ids = {.ours = item.id}, .wanted = item.id, .content = contentKeyOf(item)});
    const Matches twins = addedByBoth(ours, theirs);
    for (qsizetype i = 0; i < theirs.size(); ++i) {
        Identity& item =
            twins[i] < 0
                ? items.emplaceBack(Identity{.wanted = theirs[i].id, .content = contentKeyOf(theirs[i])})
                : items[lists.base.size() + twins[i]];
        item.ids.theirs = theirs[i].id;
        item.wanted = std::min(item.wanted, theirs[i].id);
    }
    return distinctIds(items);
}

void applyRenames(Versions<Page>& pages, const Versions<Renames>& renames,
                  void (*rename)(Page&, const Renames&)) {
    rename(pages.base, renames.base);
    rename(pages.ours, renames.ours);
    rename(pages.theirs, renames.theirs);
}

} // namespace

void alignIds(Versions<Page>& pages, ConflictLog& log) {
    const bool fromText = !pages.ours.mermaid.isEmpty() && !pages.theirs.mermaid.isEmpty();
    // In a source that both sides edited, one name is one node whatever its label.
    const bool bothSynced =
        pages.ours.origin != pages.base.origin && pages.theirs.origin != pages.base.origin;

    const auto sameNewShapes = [&](const QList<Shape>& ours, const QList<Shape>& theirs) {
        const auto key = [&](const Shape& shape) {
            return QStringList{shape.id, bothSynced ? QString() : shape.label};
        };
        return Matching(ours, theirs).byKey(key).matches();
    };
    applyRenames(pages,
                 renamesOf(pages.map(&Page::shapes), continuedShapes, sameNewShapes, DiagramPart::Shape, log),
                 renameShapes);

    const auto continued = [&](const QList<Connector>& base, const QList<Connector>& side) {
        return continuedConnectors(base, side, fromText);
    };
    const auto sameNewConnectors = [&](const QList<Connector>& ours, const QList<Connector>& theirs) {
        const auto key = [&](const Connector& line) {
            return contentKeyOf(line) << (fromText ? QString() : line.id);
        };
        return Matching(ours, theirs).byKey(key).matches();
    };
    applyRenames(
        pages,
        renamesOf(pages.map(&Page::connectors), continued, sameNewConnectors, DiagramPart::Connector, log),
        renameConnectors);
}

} // namespace elbowroom
