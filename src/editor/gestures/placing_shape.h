#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Carries a new shape in from the palette. Until the drop it is only a ghost, so that routes stay
/// where they are and the shape can be dropped on one to splice it in.
class PlacingShape : public Gesture {
public:
    PlacingShape(Workspace& workspace, Shape shape);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    Shape shape_;
};

} // namespace elbowroom
