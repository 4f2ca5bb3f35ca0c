#pragma once

#include "arrange/floor_plan.h"
#include "base/axis.h"

namespace elbowroom {

/// A chart that is drawn as a tree: each shape but the root has one source, and is centred on a row of
/// its targets, all toward one side. It stays so as children are added.
class DrawnTree {
public:
    /// The tree that the unit is in, if its chart is one. No shape in it is a decision or a container.
    static std::optional<DrawnTree> around(const FloorPlan& plan, int unit, Side side);

    /// Parts the branches where they crowd each other, and centres each parent again. The root stays.
    /// False, with nothing moved, if the tree would then run into another shape.
    bool balance(FloorPlan& plan) const;

private:
    DrawnTree(int root, Axis aside) : root_(root), aside_(aside) {}

    int root_;
    Axis aside_; ///< The way that siblings lie.
};

} // namespace elbowroom
