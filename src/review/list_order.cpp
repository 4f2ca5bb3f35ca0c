#include "review/list_order.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace elbowroom {

// What stays is a longest increasing subsequence of the old ranks, found by patience sorting.
QSet<QString> movedKeys(const QStringList& before, const QStringList& after) {
    QHash<QString, qsizetype> oldRanks;
    for (const QString& key : before)
        oldRanks.insert(key, oldRanks.size());
    QSet<QString> moved;
    QList<qsizetype> lowestEnds; // For each length, the old rank that ends the best run so far.
    QList<qsizetype> previous(before.size(), -1);
    for (const QString& key : after) {
        const qsizetype rank = oldRanks.value(key, -1);
        if (rank < 0)
            continue;
        moved.insert(key);
        const qsizetype length = std::ranges::lower_bound(lowestEnds, rank) - lowestEnds.begin();
        previous[rank] = lowestEnds.value(length - 1, -1);
        lowestEnds.resize(std::max(lowestEnds.size(), length + 1));
        lowestEnds[length] = rank;
    }
    for (qsizetype rank = lowestEnds.value(lowestEnds.size() - 1, -1); rank >= 0; rank = previous[rank])
        moved.remove(before[rank]);
    return moved;
}

QStringList mergedOrder(const QStringList& base, const QStringList& ours, const QStringList& theirs) {
    const QSet<QString> movedByUs = movedKeys(base, ours);
    QSet<QString> placedByUs(ours.begin(), ours.end());
    placedByUs -= movedKeys(base, theirs) - movedByUs;

    // Each run of their keys goes before the key that follows it in their list and that nobody moved.
    QHash<QString, QStringList> runsBefore;
    QStringList run;
    for (const QString& key : theirs) {
        if (!placedByUs.contains(key))
            run.append(key);
        else if (!run.isEmpty() && !movedByUs.contains(key))
            runsBefore.insert(key, std::exchange(run, {}));
    }
    QStringList order;
    for (const QString& key : ours)
        if (placedByUs.contains(key))
            order << runsBefore.value(key) << key;
    return order + run;
}

} // namespace elbowroom
