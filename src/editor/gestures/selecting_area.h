#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// The rubber band. With Shift or Ctrl it adds to the selection.
class SelectingArea : public Gesture {
public:
    SelectingArea(Workspace& workspace, const Pointer& start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QPointF start_;
    Selection kept_;
};

} // namespace elbowroom
