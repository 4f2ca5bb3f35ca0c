#include "editor/gestures/gesture.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

Gesture selectingArea(Workspace& workspace, const Pointer& start) {
    const bool adds = start.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const Selection kept = adds ? workspace.document.selection() : Selection();
    return [=, &workspace](GestureFrame& frame) {
        frame.feedback.band = QRectF(start.position, frame.pointer.position).normalized();
        workspace.document.select(kept + itemsWithin(workspace, frame.feedback.band));
    };
}

} // namespace elbowroom
