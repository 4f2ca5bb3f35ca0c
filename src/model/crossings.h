#pragma once

#include "base/box_index.h"
#include "model/diagram.h"

#include <QHash>
#include <QPolygonF>

namespace elbowroom {

/// Finds the shapes that a line runs through although it has nothing to do with them.
class CrossingFinder {
public:
    /// The page holds only what is shown, and must outlive this.
    explicit CrossingFinder(const Page& page);

    /// The shapes that the route enters by more than `depth`, in drawing order. Containers do not count, nor
    /// do the connector's own ends, what overlaps those, and what the route starts or ends in.
    [[nodiscard]] QList<const Shape*> crossedBy(const Connector& connector, const QPolygonF& route,
                                                double depth) const;

    /// Null for no id, or an unknown one.
    [[nodiscard]] const Shape* shape(const std::optional<QString>& id) const {
        return id ? shapes_.value(*id) : nullptr;
    }

private:
    QHash<QString, const Shape*> shapes_;
    BoxIndex<const Shape*> obstacles_;
};

} // namespace elbowroom
