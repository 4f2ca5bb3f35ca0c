#pragma once

#include "review/json_form.h"

#include <functional>

namespace elbowroom {

/// One thing as the common ancestor and the two sides have it.
template <class Thing>
struct Versions {
    Thing base;
    Thing ours;
    Thing theirs;

    template <class Function>
    [[nodiscard]] auto map(const Function& function) const {
        return Versions<std::decay_t<std::invoke_result_t<Function, const Thing&>>>{
            std::invoke(function, base), std::invoke(function, ours), std::invoke(function, theirs)};
    }
};

/// A disagreement within a value.
struct Clash {
    QStringList path; ///< The keys that lead to it.
    QString what;
};

/// Merges an object's members, and those of objects within it.
Entries mergeMembers(const Versions<Entries>& members, QList<Clash>& clashes);

/// The same, where a clash is of no interest.
Entries mergeQuietly(const Versions<Entries>& members);

/// The same for a list of objects with ids, whose order is merged too. Each path starts with an id.
Entries mergeItems(const Versions<Entries>& items, QList<Clash>& clashes);

/// Says which side removed what the other changed.
QString removalClashText(bool removedByUs);

} // namespace elbowroom
