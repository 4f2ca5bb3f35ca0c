#include "editor/gestures/rotating_shape.h"

#include "editor/edits/posing.h"

#include <cmath>

namespace elbowroom {

RotatingShape::RotatingShape(Workspace& workspace, const QString& shape, QPointF start)
    : Gesture(workspace), shape_(shape), arm_(workspace.document.shape(shape)->box.center(), start) {}

QString RotatingShape::name() const {
    return Gesture::tr("Rotate");
}

void RotatingShape::apply(const Pointer& pointer, bool /*last*/) {
    const double step = pointer.modifiers.testFlag(Qt::AltModifier) ? 1 : 15;
    const double swing = QLineF(arm_.p1(), pointer.position).angleTo(arm_);
    setRotation(document(), shape_,
                std::round((document().shape(shape_)->pose.rotation + swing) / step) * step);
}

} // namespace elbowroom
