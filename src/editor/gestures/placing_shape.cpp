#include "editor/gestures/placing_shape.h"

#include "editor/edits/creation.h"
#include "editor/edits/lanes.h"
#include "editor/edits/splicing.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

PlacingShape::PlacingShape(Workspace& workspace, Shape shape)
    : Gesture(workspace), shape_(std::move(shape)) {}

QString PlacingShape::name() const {
    return Gesture::tr("Add Shape");
}

void PlacingShape::apply(const Pointer& pointer, bool last) {
    Shape shape = shape_;
    shape.box.moveCenter(pointer.position);
    Snapper snapper(workspace(), pointer.modifiers, shape.box);
    shape.box = snapper.snapBox(shape.box);
    const std::optional<QString> connector =
        canSplice(shape) ? lineNear(workspace(), pointer.position, workspace().pixels(spliceReachPixels))
                         : std::nullopt;
    const auto lane = laneToJoin(document(), shape);
    if (last && lane) {
        addLaneBeside(document(), lane->first, lane->second);
        return;
    }
    if (last) {
        connector ? spliceShape(workspace(), shape, *connector) : addShape(document(), shape);
        return;
    }
    if (lane) {
        // Astride the edge at which it will go in.
        const QRectF beside = document().shape(lane->first)->box;
        const double half = extentToward(beside, outward(lane->second)).length() / 2;
        shape.box = beside.translated(outward(lane->second) * half);
    } else if (connector) {
        shape.box.moveCenter(nearestSegment(workspace().route(*connector)->points, shape.box.center()).point);
        show().targets = Selection::ofConnector(*connector);
    } else {
        show().guides = snapper.guides();
        if (const std::optional<QString> container = containerFor(document(), shape))
            show().targets = Selection::ofShape(*container);
    }
    show().ghost = shape;
}

} // namespace elbowroom
