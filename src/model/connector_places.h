#pragma once

#include "base/axis.h"
#include "model/diagram.h"

namespace elbowroom {

inline std::optional<double>& fixedBy(Via& via, Axis axis) {
    return axis == Qt::Horizontal ? via.x : via.y;
}

/// Moves the connector's `via`, kept route and loose ends by a function, which treats x and y apart.
void mapPlaces(Connector& connector, const std::invocable<QPointF> auto& map) {
    for (End* end : {&connector.from, &connector.to})
        if (!end->shape)
            end->point = map(end->point);
    for (QPointF& point : connector.keptRoute)
        point = map(point);
    for (Via& via : connector.via)
        for (const Axis axis : bothAxes)
            if (std::optional<double>& value = fixedBy(via, axis))
                *value = coordinate(map(onAxis(axis, *value)), axis);
}

} // namespace elbowroom
