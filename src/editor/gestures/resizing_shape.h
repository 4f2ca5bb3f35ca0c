#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Drags a shape's edge or corner. Shift keeps its proportions.
class ResizingShape : public Gesture {
public:
    ResizingShape(Workspace& workspace, const Handle& handle, QPointF start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;
    [[nodiscard]] QRectF inProportion(QRectF box) const;

    QString shape_;
    Qt::Edges edges_;
    QPointF start_;
    QRectF original_;
};

} // namespace elbowroom
