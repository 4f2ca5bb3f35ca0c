#pragma once

#include "model/diagram.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <optional>
#include <utility>

namespace elbowroom {

/// What automatic layout should know beyond a page's shapes and connectors.
struct LayoutHints {
    QHash<QString, int> spans;                      ///< By connector id: the fewest ranks to cross.
    QList<std::pair<QString, QString>> hiddenLinks; ///< Shapes to place as if they were connected.
    std::optional<QSet<QString>> unplaced;          ///< The shapes without a position. Unset: all.
    /// The shapes that grow from the size they have to fit their label or members. Unset: all.
    std::optional<QSet<QString>> unsized;
    bool operator==(const LayoutHints&) const = default;
};

} // namespace elbowroom
