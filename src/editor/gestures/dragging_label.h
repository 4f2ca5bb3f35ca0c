#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Gives a connector's label a place of its own along and beside the route.
class DraggingLabel : public Gesture {
public:
    /// The label must have a box.
    DraggingLabel(Workspace& workspace, const QString& connector, qsizetype label, QPointF start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QString connector_;
    qsizetype label_;
    QPolygonF route_;
    QPointF grip_; ///< From the pointer to the label's centre.
};

} // namespace elbowroom
