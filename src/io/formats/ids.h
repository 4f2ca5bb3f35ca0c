#pragma once

#include "model/diagram.h"

#include <QHash>

namespace elbowroom {

/// Hands out ids that differ from each other.
class IdPool {
public:
    void reserve(const QString& id) { uses_.insert(id, uses_.value(id, 1)); }
    [[nodiscard]] bool contains(const QString& id) const { return uses_.contains(id); }
    /// `wanted` if it is free, else the first free one of "wanted-2", "wanted-3" and so on.
    QString take(const QString& wanted);

private:
    QHash<QString, int> uses_;
};

/// Gives each connector with a null id one made from its ends, such as "order->pay". Such an id stays the
/// same when other connectors come and go, which diff and merge rely on.
void nameConnectorsByEnds(QList<Connector>& connectors);

} // namespace elbowroom
