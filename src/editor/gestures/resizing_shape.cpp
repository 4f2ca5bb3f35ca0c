#include "editor/edits/containers.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "model/outline.h"

namespace elbowroom {

namespace {

QRectF withEdgesDragged(QRectF box, Qt::Edges edges, QPointF offset, Snapper& snapper) {
    const auto dragged = [&](Axis axis, double edge) {
        return snapper.snapCoordinate(axis, edge + coordinate(offset, axis));
    };
    if (edges.testFlag(Qt::LeftEdge))
        box.setLeft(std::min(dragged(Qt::Horizontal, box.left()), box.right() - smallestShapeSize));
    if (edges.testFlag(Qt::RightEdge))
        box.setRight(std::max(dragged(Qt::Horizontal, box.right()), box.left() + smallestShapeSize));
    if (edges.testFlag(Qt::TopEdge))
        box.setTop(std::min(dragged(Qt::Vertical, box.top()), box.bottom() - smallestShapeSize));
    if (edges.testFlag(Qt::BottomEdge))
        box.setBottom(std::max(dragged(Qt::Vertical, box.bottom()), box.top() + smallestShapeSize));
    return box;
}

QRectF inProportion(QRectF box, const QRectF& original, Qt::Edges edges) {
    const double scaleX = edges & (Qt::LeftEdge | Qt::RightEdge) ? box.width() / original.width() : 0;
    const double scaleY = edges & (Qt::TopEdge | Qt::BottomEdge) ? box.height() / original.height() : 0;
    box.setSize((original.size() * std::max(scaleX, scaleY)).expandedTo({1, 1}));
    if (edges.testFlag(Qt::LeftEdge))
        box.moveRight(original.right());
    if (edges.testFlag(Qt::TopEdge))
        box.moveBottom(original.bottom());
    return box;
}

} // namespace

Gesture resizingShape(Workspace& workspace, const Handle& handle, QPointF start) {
    Document& document = workspace.document;
    const Shape shape = *document.shape(handle.owner);
    return [=, &workspace, &document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Resize");
        // The edges of a rotated shape line up with nothing.
        const Qt::KeyboardModifiers snapping =
            shape.pose.rotation == 0 ? frame.pointer.modifiers : Qt::AltModifier;
        Snapper snapper(workspace, snapping, shape.box, withMembers(document, {shape.id}));
        const QPointF offset = unrotatedFrom(shape, frame.pointer.position) - unrotatedFrom(shape, start);
        QRectF box = withEdgesDragged(shape.box, handle.edges, offset, snapper);
        if (frame.pointer.modifiers.testFlag(Qt::ShiftModifier))
            box = inProportion(box, shape.box, handle.edges);
        else
            frame.feedback.guides = snapper.guides();
        if (box == shape.box)
            return;
        if (shape.pose.rotation != 0) // The opposite edges must stay where they are.
            box.moveCenter(rotatedWith(shape, box.center()));
        for (const QString& id : resizeWithLanes(document, shape.id, box))
            if (frame.last)
                gatherMembers(document, id);
        if (!shape.role)
            growParentsToHold(document, shape.id, frame.last ? Neighbours::MakeRoom : Neighbours::Stay,
                              boundsOf(shape));
    };
}

Gesture resizingSelection(Workspace& workspace, Qt::Edges edges, QPointF start) {
    const QSet<QString> shapes = workspace.document.selection().shapes;
    const QSet<QString> carried = withMembers(workspace.document, shapes);
    const QRectF original = workspace.boundsOf({shapes});
    return [=, &workspace](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Resize");
        Snapper snapper(workspace, frame.pointer.modifiers, original, carried);
        QRectF box = withEdgesDragged(original, edges, frame.pointer.position - start, snapper);
        if (frame.pointer.modifiers.testFlag(Qt::ShiftModifier))
            box = inProportion(box, original, edges);
        scaleShapes(workspace.document, shapes, original, box);
        refitGroupsAbove(workspace.document, shapes);
        if (frame.last)
            rehome(workspace.document, shapes);
    };
}

Gesture rotatingShape(Workspace& workspace, const QString& shape, QPointF start) {
    const QLineF arm(workspace.document.shape(shape)->box.center(), start);
    return [=, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Rotate");
        const double step = frame.pointer.modifiers.testFlag(Qt::AltModifier) ? 1 : 15;
        const double swing = QLineF(arm.p1(), frame.pointer.position).angleTo(arm);
        setRotation(document, shape,
                    std::round((document.shape(shape)->pose.rotation + swing) / step) * step);
    };
}

} // namespace elbowroom
