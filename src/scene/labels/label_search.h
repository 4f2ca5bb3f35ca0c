#pragma once

#include "base/polyline.h"

#include <functional>
#include <vector>

namespace elbowroom {

/// Something that a label would rather not cover, from least to most harmful.
enum class Clutter { Border, OwnLine, OtherLine, OwnEnd, Label, Shape };

struct LabelObstacle {
    Clutter clutter = Clutter::Shape;
    QRectF box;
    std::optional<QLineF> line; ///< If it is only this line across the box.
};

/// Appends everything that meets the area, apart from the label's own route.
using ClutterFinder = std::function<void(const QRectF& area, std::vector<LabelObstacle>& found)>;

/// The least harmful box for a label, on or beside its route and near `preferred`, a distance along
/// it. The label slides rather than steps, so it moves smoothly when a shape pushes it.
QRectF findLabelBox(const QPolygonF& route, QSizeF size, double preferred, const ClutterFinder& finder);

/// How far from its route anything can matter to a label of that size.
double labelReach(QSizeF size);

} // namespace elbowroom
