#pragma once

#include "base/axis.h"
#include "layout/chart.h"

/// The distances that arranged shapes keep, in pixels.
namespace elbowroom::spacing {

using layered::grid;
using layered::upToGrid;

inline constexpr double least = 30;    ///< Between any two shapes: room for a line to pass.
inline constexpr double siblings = 40; ///< Between shapes side by side in a row.
inline constexpr double padding = 20;  ///< Between a container and its members.

/// Between connected shapes. Side by side, a label needs more room than one above the other.
inline double forConnector(Axis axis) {
    return axis == Qt::Horizontal ? 80 : 50;
}

inline QPointF ontoGrid(QPointF point) {
    return {grid * std::round(point.x() / grid), grid * std::round(point.y() / grid)};
}

} // namespace elbowroom::spacing
