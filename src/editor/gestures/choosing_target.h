#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Connects two shapes without a drag: arrow keys walk the new connector's end from shape to shape, or a
/// click puts it on one.
class ChoosingTarget : public Gesture {
public:
    ChoosingTarget(Workspace& workspace, const QString& source);
    void step(Side side);
    /// A point on no shape leaves nothing connected.
    void pick(QPointF point);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QString source_;
    QString target_;
};

} // namespace elbowroom
