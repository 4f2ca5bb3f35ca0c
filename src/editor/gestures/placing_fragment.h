#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Carries a copy of several shapes and their connectors to its place.
class PlacingFragment : public Gesture {
public:
    PlacingFragment(Workspace& workspace, Page fragment);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    Page fragment_;
};

} // namespace elbowroom
