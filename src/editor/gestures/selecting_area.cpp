#include "editor/gestures/selecting_area.h"

#include "editor/queries/hit_test.h"

namespace elbowroom {

SelectingArea::SelectingArea(Workspace& workspace, const Pointer& start)
    : Gesture(workspace), start_(start.position) {
    if (start.modifiers & (Qt::ShiftModifier | Qt::ControlModifier))
        kept_ = workspace.document.selection();
}

QString SelectingArea::name() const {
    return Gesture::tr("Select");
}

void SelectingArea::apply(const Pointer& pointer, bool /*last*/) {
    show().band = QRectF(start_, pointer.position).normalized();
    document().select(kept_ + itemsWithin(workspace(), show().band));
}

} // namespace elbowroom
