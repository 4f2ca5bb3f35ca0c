#include "editor/gestures/resizing_shape.h"

#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "model/outline.h"

namespace elbowroom {

ResizingShape::ResizingShape(Workspace& workspace, const Handle& handle, QPointF start)
    : Gesture(workspace),
      shape_(handle.owner),
      edges_(handle.edges),
      start_(start),
      original_(workspace.document.shape(shape_)->box) {}

QString ResizingShape::name() const {
    return Gesture::tr("Resize");
}

void ResizingShape::apply(const Pointer& pointer, bool last) {
    const Shape shape = *document().shape(shape_);
    const QPointF offset = unrotatedFrom(shape, pointer.position) - unrotatedFrom(shape, start_);
    // The edges of a rotated shape line up with nothing.
    const Qt::KeyboardModifiers snapping = shape.pose.rotation == 0 ? pointer.modifiers : Qt::AltModifier;
    Snapper snapper(workspace(), snapping, original_, withMembers(document(), {shape_}));
    const auto dragged = [&](Axis axis, double edge) {
        return snapper.snapCoordinate(axis, edge + coordinate(offset, axis));
    };
    QRectF box = original_;
    if (edges_.testFlag(Qt::LeftEdge))
        box.setLeft(std::min(dragged(Qt::Horizontal, box.left()), box.right() - smallestShapeSize));
    if (edges_.testFlag(Qt::RightEdge))
        box.setRight(std::max(dragged(Qt::Horizontal, box.right()), box.left() + smallestShapeSize));
    if (edges_.testFlag(Qt::TopEdge))
        box.setTop(std::min(dragged(Qt::Vertical, box.top()), box.bottom() - smallestShapeSize));
    if (edges_.testFlag(Qt::BottomEdge))
        box.setBottom(std::max(dragged(Qt::Vertical, box.bottom()), box.top() + smallestShapeSize));
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        box = inProportion(box);
    else
        show().guides = snapper.guides();
    if (box == original_)
        return;
    if (shape.pose.rotation != 0) // So that the opposite edges stay where they are.
        box.moveCenter(rotatedWith(shape, box.center()));
    for (const QString& id : resizeWithLanes(document(), shape_, box))
        if (last)
            gatherMembers(document(), id);
}

QRectF ResizingShape::inProportion(QRectF box) const {
    const double scaleX = edges_ & (Qt::LeftEdge | Qt::RightEdge) ? box.width() / original_.width() : 0;
    const double scaleY = edges_ & (Qt::TopEdge | Qt::BottomEdge) ? box.height() / original_.height() : 0;
    box.setSize((original_.size() * std::max(scaleX, scaleY)).expandedTo({1, 1}));
    if (edges_.testFlag(Qt::LeftEdge))
        box.moveRight(original_.right());
    if (edges_.testFlag(Qt::TopEdge))
        box.moveBottom(original_.bottom());
    return box;
}

} // namespace elbowroom
