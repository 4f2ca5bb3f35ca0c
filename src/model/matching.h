#pragma once

// Which items of two versions of a page are the same ones, where their ids do not say.

#include "model/diagram.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <functional>

namespace elbowroom {

/// Pointers into the list, by id.
template <class Item>
QHash<QString, const Item*> byId(const QList<Item>& items) {
    QHash<QString, const Item*> index;
    index.reserve(items.size());
    for (const Item& item : items)
        index.insert(item.id, &item);
    return index;
}

template <class Item>
QSet<QString> idSetOf(const QList<Item>& items) {
    QSet<QString> ids;
    for (const Item& item : items)
        ids.insert(item.id);
    return ids;
}

/// Pairs the elements of two versions of a list in greedy passes, of which the surest should come first.
/// Each pass sees only the elements that are still unpaired. The lists must outlive this.
template <class Item>
class Matching {
public:
    Matching(const QList<Item>& before, const QList<Item>& after)
        : before_(before), after_(after), matches_(after.size(), -1), taken_(before.size(), false) {}

    /// Pairs, in order, the elements with equal keys. An empty key matches nothing.
    template <class KeyOf>
    Matching& byKey(const KeyOf& keyOf) {
        QHash<std::decay_t<std::invoke_result_t<KeyOf, const Item&>>, QList<qsizetype>> waiting;
        for (qsizetype old = 0; old < before_.size(); ++old)
            if (!taken_[old])
                waiting[std::invoke(keyOf, before_[old])].append(old);
        waiting.remove({});
        for (qsizetype now = 0; now < after_.size(); ++now) {
            const auto same =
                matches_[now] < 0 ? waiting.find(std::invoke(keyOf, after_[now])) : waiting.end();
            if (same != waiting.end() && !same->isEmpty())
                taken_[matches_[now] = same->takeFirst()] = true;
        }
        return *this;
    }

    /// Pairs the elements for which score(old, now) is positive or true, the highest scores first.
    template <class Score>
    Matching& byScore(const Score& score) {
        const auto bestFor = [&](qsizetype now) {
            std::pair<qsizetype, qsizetype> best{0, -1}; // The score, negated, and the old index.
            for (qsizetype old = 0; old < before_.size() && matches_[now] < 0; ++old)
                if (!taken_[old])
                    best = std::min(best, {-static_cast<qsizetype>(score(before_[old], after_[now])), old});
            return best;
        };
        QList<std::pair<qsizetype, qsizetype>> bids;
        for (qsizetype now = 0; now < after_.size(); ++now)
            bids.append({bestFor(now).first, now});
        std::ranges::sort(bids);
        for (const auto& [bid, now] : std::as_const(bids))
            if (const qsizetype old = bid < 0 ? bestFor(now).second : -1; old >= 0)
                taken_[matches_[now] = old] = true;
        return *this;
    }

    /// For each of `after`, the index of its partner in `before`, or -1.
    [[nodiscard]] QList<qsizetype> matches() const { return matches_; }

private:
    const QList<Item>& before_;
    const QList<Item>& after_;
    QList<qsizetype> matches_;
    QList<bool> taken_;
};

/// What two pages have in common.
struct SharedShapes {
    qsizetype ids = 0;
    qsizetype labels = 0; ///< How many of the shapes with a shared id have the same label too.
    bool areMost = false; ///< More than half of the smaller page's ids are shared.

    /// Ids such as A and B are in many charts, so a shared label counts for more.
    [[nodiscard]] qsizetype score() const { return ids + 3 * labels; }
};
SharedShapes sharedShapes(const Page& first, const Page& second);

/// The fewest keys of both lists whose moving explains the order of `after`.
QSet<QString> movedKeys(const QStringList& before, const QStringList& after);

/// Every key of `ours` and `theirs`, in our order, but with what they added or moved placed as they have it.
QStringList mergedOrder(const QStringList& base, const QStringList& ours, const QStringList& theirs);

/// Moves the containers of each shape that `mustShow` to just before it in the drawing order, if they are
/// later.
void putContainersBehind(QList<Shape>& shapes, const std::function<bool(const Shape&)>& mustShow);

/// A connector whose only arrowhead is at its start, with its ends and arrowheads exchanged. Any other
/// as it is. Its course is not turned.
Connector pointingForward(Connector connector);

/// For each of `after`, the index of the one of `before` that leads from and to the same shapes, or -1.
/// Several between one pair are matched by their labels, and then in order.
QList<qsizetype> matchedByEnds(const QList<Connector>& before, const QList<Connector>& after);

/// By its id in `before`, the id in `after` of each shape that seems only to have been renamed: of those
/// that went and those that came, it alone has that label, or those neighbours.
QHash<QString, QString> renamedShapes(const Page& before, const Page& after);

/// Gives shapes the ids that `renamed` has for them, wherever the page names them.
void renameShapes(Page& page, const QHash<QString, QString>& renamed);
void renameConnectors(Page& page, const QHash<QString, QString>& renamed);

} // namespace elbowroom
