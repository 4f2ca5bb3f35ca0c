#include "editor/gestures/dragging_segment.h"

#include "editor/edits/connectors.h"

namespace elbowroom {
namespace {

constexpr double viaGraspPixels = 8;

} // namespace

DraggingSegment::DraggingSegment(Workspace& workspace, const QString& connector, QPointF start)
    : Gesture(workspace), connector_(connector), start_(start), route_(workspace.route(connector)->points) {}

QString DraggingSegment::name() const {
    return tr("Adjust Route");
}

void DraggingSegment::apply(const Pointer& pointer, bool /*last*/) {
    Connector connector = *document().connector(connector_);
    Snapper snapper(workspace(), pointer.modifiers, squareAround(pointer.position, 0));
    if (connector.route == RouteStyle::Orthogonal) {
        const NearestSegment segment = nearestSegment(route_, start_);
        const Axis axis = across(mainAxis(segment.line));
        const double line =
            snapper.snapCoordinate(axis, coordinate(segment.point + pointer.position - start_, axis));
        if (line == coordinate(segment.point, axis))
            return;
        connector.via = viaWithSegmentAt(connector, route_, segment.index, line);
    } else {
        connector.via = viaWithPointAt(connector, route_, start_, workspace().pixels(viaGraspPixels),
                                       snapper.snapPoint(pointer.position));
    }
    show().guides = snapper.guides();
    document().put(connector);
}

} // namespace elbowroom
