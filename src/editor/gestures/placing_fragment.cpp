#include "editor/gestures/placing_fragment.h"

#include "editor/edits/fragment.h"

namespace elbowroom {

PlacingFragment::PlacingFragment(Workspace& workspace, Page fragment)
    : Gesture(workspace), fragment_(std::move(fragment)) {}

QString PlacingFragment::name() const {
    return Gesture::tr("Add Shapes");
}

void PlacingFragment::apply(const Pointer& pointer, bool /*last*/) {
    const QRectF bounds = fragmentBounds(fragment_);
    const QRectF box = centredAt(pointer.position, bounds.size());
    Snapper snapper(workspace(), pointer.modifiers, box);
    insertFragment(document(), fragment_, snapper.snapBox(box).topLeft() - bounds.topLeft());
    show().guides = snapper.guides();
}

} // namespace elbowroom
