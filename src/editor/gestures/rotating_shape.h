#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Swings a shape about its centre, in steps of 15 degrees. Alt frees it.
class RotatingShape : public Gesture {
public:
    RotatingShape(Workspace& workspace, const QString& shape, QPointF start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QString shape_;
    QLineF arm_; ///< From the centre to the press.
};

} // namespace elbowroom
