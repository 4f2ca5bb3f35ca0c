#pragma once

#include "model/diagram.h"

#include <QStringList>

namespace elbowroom {

/// Most pages have no id, so this gives them keys. A page of `before` has its index, as text. A page of
/// `after` has the key of the page that it continues, or else `newPrefix` and its own index.
QStringList pageKeys(const QList<Page>& before, const QList<Page>& after, const QString& newPrefix);

/// The keys of `before`.
QStringList pageKeys(const QList<Page>& before);

} // namespace elbowroom
