#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "editor/edits/lanes.h"
#include "editor/edits/splicing.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

Gesture placingShape(Workspace& workspace, const Shape& stencil) {
    return [=, &workspace, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Add Shape");
        const QPointF point = frame.pointer.position;
        Shape& shape = frame.feedback.ghost.emplace(stencil);
        shape.box.moveCenter(point);
        Snapper snapper(workspace, frame.pointer.modifiers, shape.box);
        shape.box = snapper.snapBox(shape.box);
        const std::optional<QString> connector =
            canSplice(shape) ? lineNear(workspace, point, workspace.pixels(spliceReachPixels)) : std::nullopt;
        const auto lane = laneToJoin(document, shape);
        if (frame.last && lane) {
            addLaneBeside(document, lane->first, lane->second);
        } else if (frame.last) {
            connector ? spliceShape(workspace, shape, *connector) : addShape(document, shape);
        } else if (lane) { // The ghost straddles the edge at which the lane will go in.
            const QRectF beside = document.shape(lane->first)->box;
            const QPointF way = outward(lane->second);
            shape.box = beside.translated(way * extentToward(beside, way).length() / 2);
        } else if (connector) {
            shape.box.moveCenter(
                nearestSegment(workspace.route(*connector)->points, shape.box.center()).point);
            frame.feedback.targets = Selection::ofConnector(*connector);
        } else {
            frame.feedback.guides = snapper.guides();
            if (const std::optional<QString> container = containerFor(document, shape))
                frame.feedback.targets = Selection::ofShape(*container);
        }
    };
}

Gesture placingFragment(Workspace& workspace, const Page& fragment) {
    return [=, &workspace, bounds = fragmentBounds(fragment)](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Add Shapes");
        const QRectF box = centredAt(frame.pointer.position, bounds.size());
        Snapper snapper(workspace, frame.pointer.modifiers, box);
        if (hasRoomFor(workspace.document, fragment))
            insertFragment(workspace.document, fragment, snapper.snapBox(box).topLeft() - bounds.topLeft());
        frame.feedback.guides = snapper.guides();
    };
}

} // namespace elbowroom
