#pragma once

#include "base/plane.h"

#include <elbowroom/layout.h>

#include <array>
#include <functional>

namespace elbowroom::layered {

/// Something that a label would rather not cover, from least to most harmful.
enum class Clutter { Border, OwnLine, OtherLine, OwnEnd, Label, Shape };

struct LabelObstacle {
    Clutter clutter = Clutter::Shape;
    Box box;
    std::optional<plane::Line> line = {}; ///< Set if the obstacle is only this line across the box.
};

/// The four sides of a container.
std::vector<LabelObstacle> bordersOf(const Box& box);

/// A label that needs a place on its route.
struct LabelProblem {
    std::vector<routing::Point> route;
    std::array<double, 2> shared; ///< The lengths at the route's start and end that run in trunks.
    Size size;
    double share = 0.5;    ///< How far along the rest the label would best lie, from 0 to 1.
    bool isAnswer = false; ///< The route leaves a decision, and the label belongs near that.
};

/// Appends everything that meets the area, apart from the label's own route.
using ClutterFinder = std::function<void(const Box& area, std::vector<LabelObstacle>& found)>;

/// How far from its route anything can matter to a label of that size.
double labelReach(Size size);

struct LabelSpot {
    Box box;
    /// It is 0 at the preferred place, 1 on a border, and up to 2.5 where the label could be another line's.
    double harm = 0;
};

/// Finds the least harmful box for a label, on or beside its route. The label slides rather than steps, so
/// it moves smoothly when a shape pushes it.
LabelSpot bestLabelSpot(const LabelProblem& problem, const ClutterFinder& finder);

} // namespace elbowroom::layered
