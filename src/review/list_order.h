#pragma once

#include <QSet>
#include <QStringList>

namespace elbowroom {

/// The fewest keys of both lists whose moving explains the order of `after`.
QSet<QString> movedKeys(const QStringList& before, const QStringList& after);

/// Every key of `ours` and `theirs`, in our order, but with what they added or moved placed as they have it.
QStringList mergedOrder(const QStringList& base, const QStringList& ours, const QStringList& theirs);

} // namespace elbowroom
