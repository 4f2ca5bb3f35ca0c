#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Connects two shapes from the keyboard: arrow keys walk the new connector's end from shape to shape.
class ChoosingTarget : public Gesture {
public:
    ChoosingTarget(Workspace& workspace, const QString& source);
    void step(Side side);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QString source_;
    QString target_;
};

} // namespace elbowroom
