#include "editor/edits/appearance.h"
#include "editor/edits/containers.h"
#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "editor/edits/lanes.h"
#include "editor/edits/splicing.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

namespace {

/// Over a step, a step from the palette replaces its kind. A much larger shape is a backdrop to drop on.
bool replacesKind(Workspace& workspace, GestureFrame& frame, const Shape& stencil) {
    const Hit hit = shapeHitAt(workspace, frame.pointer.position);
    const Shape* target = hit.part == Hit::Part::Shape ? workspace.document.shape(hit.id) : nullptr;
    const QSizeF largest(360, 240);
    if (!target || !canSplice(stencil) || !canSplice(*target) || !target->art->image.isNull() ||
        target->box.size().boundedTo(largest) != target->box.size())
        return false;
    frame.undoName = GestureFrame::tr("Change Shape");
    frame.feedback.targets = Selection::ofShape(hit.id);
    if (frame.last) {
        setStencil(workspace.document, {hit.id}, stencil);
        workspace.document.select(frame.feedback.targets);
    } else {
        frame.feedback.ghost.emplace(stencil).box = target->box;
    }
    return true;
}

} // namespace

Gesture placingShape(Workspace& workspace, const Shape& stencil) {
    return [=, &workspace, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Add Shape");
        const QPointF point = frame.pointer.position;
        if (replacesKind(workspace, frame, stencil))
            return;
        Shape& shape = frame.feedback.ghost.emplace(stencil);
        shape.box.moveCenter(point);
        shape = nestedIfInContainer(document, shape);
        Snapper snapper(workspace, frame.pointer.modifiers, shape.box);
        shape.box = snapper.snapBox(shape.box);
        const std::optional<QString> connector =
            canSplice(shape) ? lineNear(workspace, point, workspace.pixels(spliceReachPixels)) : std::nullopt;
        const auto lane = laneToJoin(document, shape);
        if (frame.last && lane) {
            addLaneBeside(document, lane->first, lane->second);
        } else if (frame.last && connector) {
            spliceShape(workspace, shape, *connector);
        } else if (frame.last) {
            landMember(document, addShape(document, shape));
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
